/** The protocol of an InvokeAgentRuntime call, and that of the record which carries a session's bill. */
export const RUNTIME_CALL = "agentcore";
export const SESSION_BILL = "agentcore-session";

/** The reason on the line of a call whose cost is in its session's bill. */
export const BILLED_WITH_SESSION = "billed-with-session";
/** The same, when that bill has another run label than the call, and so is on another receipt. */
export const BILLED_IN_ANOTHER_RUN = `${BILLED_WITH_SESSION}-in-another-run` as const;

/** One session's usage logs. */
export interface SessionLog {
  /** The runtime's id, without the rest of its ARN. */
  runtime: string;
  session: string;
  /** Each is "MILLISECONDS VCPU-HOURS GB-HOURS" in one spelling, so a row that comes twice is there once. */
  rows: Set<string>;
}

export interface UsageLogs {
  /** By `sessionKey`. */
  sessions: Map<string, SessionLog>;
  /** Every usage row that was read, the repeated ones included. */
  rows: number;
  /** Entries that are not a runtime's usage, such as a browser tool's. */
  otherEntries: number;
}

/** A caller may name a runtime by its id, its ARN or an endpoint's ARN. */
export function runtimeIdOf(name: string): string {
  return /^arn:[^/]*\/([^/:]+)/.exec(name)?.[1] ?? name;
}

/** Callers choose session ids, so two runtimes can have the same one. */
export function sessionKey(runtime: string, session: string): string {
  return `${runtime}/${session}`;
}
