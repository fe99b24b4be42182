export const MODEL = "bench-model";
export const PROMPT_TOKENS = 16;
/** A client's first seconds go to opening connections and compiling. */
export const SETTLE_MS = 2000;

export interface Scenario {
  concurrency: number;
  /** Chunks of one token in each reply. A paced reply has up to this many. */
  chunks: number;
  /** Between chunks. At 0 the whole reply is written at once. */
  gapMs: number;
}

export const SCENARIOS = {
  chunks: { concurrency: 4, chunks: 1000, gapMs: 0 },
  workers: { concurrency: 16, chunks: 1000, gapMs: 0 },
  requests: { concurrency: 32, chunks: 4, gapMs: 0 },
  ttft: { concurrency: 256, chunks: 100, gapMs: 20 },
  streams: { concurrency: 2000, chunks: 100, gapMs: 50 },
} satisfies Record<string, Scenario>;

export type ScenarioName = keyof typeof SCENARIOS;

/** What the mock saw of one run. */
export interface Seen {
  requests: number;
  /** The next two are of the steady phase, and null if there was none. */
  requestsPerSecond: number | null;
  /** The share of its core that the mock used. */
  busy: number | null;
  /** The rest are of paced replies. This runs from reading a request to writing its first token. */
  medianTtftMs: number | null;
  peakStreams: number;
}
