import type { Call, Workload } from "../workload/workload.ts";

/** One load level. */
export interface Load {
  /** `closed` keeps `value` users busy. `constant` and `poisson` start `value` a second. `replay` is a trace's speed. */
  kind: "closed" | "constant" | "poisson" | "replay";
  value: number;
  maxInFlight: number;
  /** How long a block is: a count of conversations, or a time. Of a replay, that is the trace's own time. */
  block: { count: number } | { seconds: number };
  /** A closed loop that runs by count starts nothing after this long, so a slow server gets a shorter block. */
  mostSeconds?: number;
}

/** The load generator answers a repeated prompt itself, to show how much of a workload a cache could take. */
export interface ClientCache {
  ttlSeconds: number;
  maxSize: number;
  /** The share of their words that two prompts must have in common. Left out, they must be equal. */
  similarity?: number;
}

export interface LoadPlan {
  workload: Workload;
  loads: readonly Load[];
  blocks: number;
  /** Before each load's first block. */
  warmup: number;
  /** A cap on every answer, and the length asked for where the workload gives none. */
  maxTokens: number;
  promptCache: "cold" | "warm";
  stream: boolean;
  ignoreEos: boolean;
  seed: number;
  clientCache?: ClientCache;
}

export function outputTokensOf({ outputTokens = Infinity }: Call, { maxTokens }: LoadPlan): number {
  return Math.min(outputTokens, maxTokens);
}
