import type { Nanos } from "./money.ts";

/** What a call consumed, in tokens. The four input counts are disjoint, and `output` includes `reasoning`. */
export interface Tokens {
  inputUncached: number;
  cacheRead: number;
  cacheWrite5m: number;
  cacheWrite1h: number;
  output: number;
  reasoning: number;
}

/** Counts that most calls lack. Those that begin `input`, `cacheRead` or `output` lie inside that count. */
export const EXTRA_COUNTS = [
  "inputAudio",
  "inputImage",
  "inputVideo",
  "cacheReadAudio",
  "cacheReadImage",
  "outputAudio",
  "outputImage",
  "webSearches",
  "fileSearches",
  // Uses of a server-side tool whose charge the reply does not show, such as a code container.
  "unpricedTools",
  // An agent's steps that are billed by other services. They are counted and never priced.
  "actionGroups",
  "knowledgeBaseLookups",
  "guardrailChecks",
] as const;

export type ExtraCounts = Partial<Record<(typeof EXTRA_COUNTS)[number], number>>;

export interface Usage extends Tokens, ExtraCounts {}

/** One run of a model inside a call that made several. */
export interface Step {
  kind: string;
  /** Left out, it is the call's own model. */
  model?: string;
  usage: Usage;
}

/** Everything in a reply that decides its cost. */
export interface Metered {
  usage: Usage;
  /** The service tier that served it, unless that was the standard one. */
  tier?: string;
  /** Where it ran, if the provider charges for that choice. */
  region?: string;
  /** When present, the tokens are charged from these and not from `usage`. */
  steps?: readonly Step[];
  /** What the provider said that it charged. */
  reported?: Nanos;
}

export function noUsage(): Usage {
  return { inputUncached: 0, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0, output: 0, reasoning: 0 };
}

export function inputTokens(usage: Tokens): number {
  return usage.inputUncached + usage.cacheRead + usage.cacheWrite5m + usage.cacheWrite1h;
}

/** Adds the counts that are not zero to `usage`, and gives it back. */
export function addCounts(usage: Usage, counts: { [Count in keyof Usage]?: number | null }): Usage {
  for (const name in counts) {
    const count = counts[name as keyof Usage];
    if (count) usage[name as keyof Usage] = (usage[name as keyof Usage] ?? 0) + count;
  }
  return usage;
}
