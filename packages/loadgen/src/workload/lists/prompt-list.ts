import { type Prompt, promptsDigest } from "../prompt.ts";
import type { Workload, WorkloadSummary } from "../workload.ts";
import { WARMUP_PROMPTS } from "./built-in.ts";
import { cycleThrough, type Script } from "./script.ts";

export interface PromptListOptions {
  kind: string;
  /** By default, the built-in ones. */
  warmups?: readonly Prompt[];
  /** From the top, and not shuffled. */
  inTurn?: boolean;
}

type Measured = Omit<Workload, "summary" | "warmups"> & {
  summary: Omit<WorkloadSummary, "warmupSha256" | "warmupsDisjoint">;
};

const scriptOf = (prompt: Prompt): Script => [{ prompt }];

/** A workload of fixed prompts. */
export function promptList(prompts: readonly Prompt[], { kind, warmups, inTurn = false }: PromptListOptions): Workload {
  const summary = { kind, sha256: promptsDigest(prompts), size: prompts.length, settings: {} };
  return withWarmups({ summary, conversations: cycleThrough(prompts.map(scriptOf), inTurn) }, warmups, prompts);
}

/** Warms up on fixed prompts. `measured` is the workload's own, unless it generates them. */
export function withWarmups(
  workload: Measured,
  warmups: readonly Prompt[] = WARMUP_PROMPTS,
  measured: readonly Prompt[] = [],
): Workload {
  const texts = new Set(warmups.map((prompt) => JSON.stringify(prompt)));
  const lengths = new Set(warmups.map((prompt) => prompt.at(-1)?.content.length));
  const warmupsDisjoint = !measured.some(
    (prompt) => lengths.has(prompt.at(-1)?.content.length) && texts.has(JSON.stringify(prompt)),
  );
  return {
    ...workload,
    summary: { ...workload.summary, warmupSha256: promptsDigest(warmups), warmupsDisjoint },
    warmups: cycleThrough(warmups.map(scriptOf), true),
  };
}
