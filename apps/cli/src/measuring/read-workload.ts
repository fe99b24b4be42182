import { readText } from "@throttle/config";
import { BUILT_IN_PROMPTS, parsePrompts, promptList, type Workload } from "@throttle/loadgen";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";

const MAX_PROMPTS_MEBIBYTES = 128;

export interface WorkloadChoice {
  /** Prompts are taken from the top, not shuffled. */
  inTurn?: boolean;
  /** What to send when no flag names a workload. By default, the built-in prompts. */
  otherwise?: () => Workload;
}

/** The workload that the flags name. It reads files, and never the network. */
export async function readWorkload(context: Context, { inTurn, otherwise }: WorkloadChoice = {}): Promise<Workload> {
  const path = context.path("prompts");
  if (path === undefined) return otherwise?.() ?? promptList(BUILT_IN_PROMPTS, { kind: "built-in", inTurn });
  const parsed = parsePrompts(await readText(path, MAX_PROMPTS_MEBIBYTES));
  if (parsed.kind === "invalid") throw new UsageError(`${path} line ${parsed.line}: ${parsed.problem}.`);
  return promptList(parsed.prompts, { kind: "prompts", inTurn });
}
