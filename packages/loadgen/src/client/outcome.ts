/** One valid completion. Times are on the `nowMs` clock. */
export interface Sample {
  kind: "valid";
  sentMs: number;
  /** The first and last text, reasoning or tool-call delta. A role alone is not output. Unstreamed, both are the end. */
  firstOutputMs: number;
  lastOutputMs: number;
  /** The first text or tool call. A reply that is all reasoning has none. */
  firstAnswerMs: number | undefined;
  endedMs: number;
  /** Between chunks with output in them. */
  gapsMs: number[];
  /** As the server counted them. Nothing is tokenized here. */
  inputTokens: number;
  cachedInputTokens: number;
  outputTokens: number;
  finishReason: string;
  /** From 0 to 1, if its text was inspected. The text itself is not kept. */
  repetition: number | undefined;
}

/** A request, and how to read its reply. */
export interface Ask {
  body: string;
  streamed: boolean;
  inspected: boolean;
}

export interface Failure {
  kind: "failed";
  /** One of a fixed set, such as `http-503` or `no-usage`, so that a report can keep it. */
  code: string;
  /** The cause and the cure, for the terminal. It may name the server and quote it, and holds no key. */
  problem: string;
}

export type Outcome = Sample | Failure | { kind: "cancelled" };

export const CANCELLED: Outcome = { kind: "cancelled" };

export function failure(code: string, problem: string): Failure {
  return { kind: "failed", code, problem };
}
