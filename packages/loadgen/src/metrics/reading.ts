export type EngineName = "vllm" | "sglang" | "llama.cpp" | "lmdeploy";

export interface Counters {
  /** Cached ones included, unless the reading says `inputOmitsCached`. */
  inputTokens?: number;
  cachedInputTokens?: number;
  outputTokens?: number;
  /** Every request that ended, failed ones included. */
  finishedRequests?: number;
  /** Ended by the model, or at their output cap. */
  completedRequests?: number;
  /** Aborted, or ended by an error. */
  failedRequests?: number;
  preemptions?: number;
  /** Only their ratio means the same on every engine. */
  prefixHits?: number;
  prefixQueries?: number;
  /** Moves while a request runs, on engines whose token counters wait for its end. Its unit is the engine's own. */
  progress?: number;
}

export interface Gauges {
  /** Requests, summed over the server's engines. */
  running?: number;
  waiting?: number;
  swapped?: number;
  /** From 0 to 1, in the fullest engine. */
  kvUse?: number;
}

export interface Histogram {
  sumSeconds: number;
  count: number;
}

export type HistogramName = "queue" | "prefill" | "decode" | "e2e" | "ttft" | "interToken" | "perOutputToken";

/** `interToken` has an observation for each gap, and `perOutputToken` one for each request. */
export type Histograms = Partial<Record<HistogramName, Histogram>>;

/** One model on one data-parallel engine. llama.cpp names neither. */
export interface Scope {
  model?: string;
  engine?: string;
}

/** The values of one metric, by their labels. */
export type Series = ReadonlyMap<string, { scope: string; value: number }>;

/** What only ever grows, before it is summed. */
export interface Cumulative {
  counters: Partial<Record<keyof Counters, Series>>;
  sums: Partial<Record<HistogramName, Series>>;
  counts: Partial<Record<HistogramName, Series>>;
}

/** One scrape, in the same names for every engine. What the server does not report is undefined. */
export interface Reading {
  engine: EngineName;
  counters: Counters;
  gauges: Gauges;
  histograms: Histograms;
  /** The serving configuration that the scrape shows, such as `cache_config.block_size`. */
  settings: Record<string, string>;
  scopes: Scope[];
  /** Changes when the server restarts. It is Unix seconds, except that llama.cpp counts from its host's boot. */
  startedAt?: number;
  /** The server is Throttle's simulator. */
  simulated: boolean;
  /** A request's output reaches the counters only when it ends. */
  countsAtEnd: boolean;
  /** Older llama.cpp counts only the prompt tokens that it computed. */
  inputOmitsCached: boolean;
  /** For `growth`. */
  series: Cumulative;
}
