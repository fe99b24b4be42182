import type { Nanos, Usage } from "@throttle/pricing";

/** What a caller said about its own call, for grouping. */
export interface Labels {
  session?: string;
  run?: string;
  lane?: string;
  tags?: string;
}

/** What is known of a call before it leaves. None of it is content. */
export interface CallFacts {
  protocol: string;
  model: string;
  streamed: boolean;
  route?: { pool: string; account: string; billing: string };
  priceRevision?: string;
  /** Changes that Throttle makes to the request. */
  controls: readonly string[];
  labels?: Labels;
}

export type Outcome =
  /** In flight. */
  | "open"
  | "completed"
  /** Throttle did not let it leave. */
  | "refused"
  /** It provably did not run: the server was not reached, or turned it down. */
  | "not-run"
  /** The server answered with an error, possibly after doing work. */
  | "failed"
  /** The caller left. */
  | "cancelled"
  /** The reply broke off or timed out. */
  | "cut"
  /** The process that held it died. */
  | "abandoned";

export type Cost =
  | { state: "settled" | "estimated"; amount: Nanos; reason?: string }
  /** `stillHeld` stays held in the period that admitted the call. It includes the known `floor`. */
  | { state: "unknown"; reason: string; floor: Nanos; stillHeld: Nanos };

/** How a call ended. */
export interface Ending {
  outcome: Exclude<Outcome, "open" | "refused">;
  cost: Cost;
  usage?: Usage;
  servedModel?: string;
  httpStatus?: number;
}

export interface RequestRecord extends CallFacts, Omit<Ending, "outcome"> {
  id: string;
  budget: string;
  startedMs: number;
  endedMs: number | undefined;
  outcome: Outcome;
  /** What was held at admission. */
  hold: Nanos;
  /** How far the charge passed the hold. */
  overrun: Nanos;
}

/** A call's controls, with the cap that admission gave it. */
export function controlsWithCap(controls: readonly string[], outputCap: number | undefined): readonly string[] {
  return outputCap === undefined ? controls : [...controls, `output-cap=${outputCap}`];
}
