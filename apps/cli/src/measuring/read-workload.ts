import {
  agentWorkload,
  BUILT_IN_PROMPTS,
  type Prompt,
  promptList,
  syntheticWorkload,
  type Workload,
  withWarmups,
} from "@throttle/loadgen";
import type { Context } from "../context/context.ts";
import { chooseSource } from "./choose-source.ts";
import { readLedgerTraffic, readPromptsFile, readShareGptFile, readTraceFile } from "./read-recorded.ts";

export interface WorkloadChoice {
  /** Prompts are taken from the top, not shuffled, and the warm-ups are the same prompts. */
  inTurn?: boolean;
  /** What to send when no flag names a workload. By default, the built-in prompts. */
  otherwise?: () => Workload;
}

/** The workload that the flags name. It reads files or the ledger. */
export async function readWorkload(context: Context, { inTurn, otherwise }: WorkloadChoice = {}): Promise<Workload> {
  const { source, flags } = chooseSource(context);
  const warmups = flags.warmupPrompts === undefined ? undefined : await readPromptsFile(context, "warmupPrompts");
  const listed = (kind: string, prompts: readonly Prompt[]): Workload =>
    promptList(prompts, { kind, inTurn, warmups: warmups ?? (inTurn ? prompts : undefined) });
  const generated = (workload: Workload): Workload => (warmups ? withWarmups(workload, warmups) : workload);
  const { inputTokens, outputTokens = 150, turns = 1, systemTokens = 1_000 } = flags;
  switch (source) {
    case undefined:
      return otherwise ? generated(otherwise()) : listed("built-in", BUILT_IN_PROMPTS);
    case "prompts":
      return listed("prompts", await readPromptsFile(context, "prompts"));
    case "sharegpt":
      return readShareGptFile(context, flags, warmups);
    case "trace":
      return generated(await readTraceFile(context, flags));
    case "ledger":
      return generated(await readLedgerTraffic(context, flags));
    case "synthetic":
      return generated(syntheticWorkload({ ...flags, inputTokens: inputTokens ?? 200, outputTokens }));
    case "agent":
      return generated(agentWorkload({ ...flags, inputTokens: inputTokens ?? 500, outputTokens, turns, systemTokens }));
  }
}
