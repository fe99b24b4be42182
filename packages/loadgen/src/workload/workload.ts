import type { Prompt } from "./prompt.ts";

/** One request. */
export interface Call {
  /** Built only when the request leaves, so that a plan can be counted without making its text. */
  messages(): Prompt;
  /** The answer's length, where the workload fixes one. Otherwise the run's cap applies. */
  outputTokens?: number;
  /** How long after the previous answer of its conversation this call leaves. */
  pauseMs?: number;
}

/** Calls that one user makes in turn. Most workloads have one in each. */
export type Conversation = readonly Call[];

/** Which part of a workload to send. The same draw always gives the same conversations. */
export interface Draw {
  seed: number;
  /** Where in the workload's endless sequence to start. */
  first: number;
  /**
   * Keeps the prompts cold: under two salts no two prompts share a prefix beyond a system message of the user's own,
   * and under one they share only what the workload means them to. A salt changes no length. Undefined is warm.
   */
  salt: number | undefined;
}

/** What a report keeps of a workload. It holds no text and no path. */
export interface WorkloadSummary {
  /** Such as `built-in`, `prompts`, `sharegpt`, `synthetic`, `agent`, `mooncake`, `azure`, `burstgpt` or `ledger`. */
  kind: string;
  /** Equal for two workloads only if they send the same. */
  sha256: string;
  /** How many prompts, conversations or trace rows it has. Null when they are generated. */
  size: number | null;
  /** What shaped it, such as `inputTokens`. */
  settings: Record<string, number>;
  warmupSha256: string;
  /** No warm-up prompt is also a measured one. */
  warmupsDisjoint: boolean;
}

export interface Workload {
  summary: WorkloadSummary;
  /** The longest answer that any call asks for, if the workload fixes their lengths. */
  longestOutput?: number;
  /** A trace's arrivals in order, from 0. Conversation `first` of a draw is the one that arrived at that index. */
  arrivalsMs?: ArrayLike<number>;
  /** Endless: a file starts again at its end. */
  conversations(draw: Draw): Iterator<Conversation, never>;
  /** Endless, and in constant memory like the conversations. */
  warmups(draw: Draw): Iterator<Conversation, never>;
}
