import type { Workload } from "../workload.ts";
import { generatedWorkload } from "./generated-workload.ts";
import { type Lengths, lengthsAt } from "./lengths.ts";
import { type Part, userText } from "./words.ts";

export interface SyntheticOptions extends Lengths {
  /** The share of each prompt, from its start, that is the same in all. From 0 to 1. */
  sharedPrefix?: number;
}

/** Prompts of random words, with lengths in tokens. */
export function syntheticWorkload({
  inputTokens,
  outputTokens,
  lengthSpread = 0,
  sharedPrefix = 0,
}: SyntheticOptions): Workload {
  const settings = { inputTokens, outputTokens, lengthSpread, sharedPrefix };
  return generatedWorkload("synthetic", settings, (index, seed, scope) => {
    const lengths = lengthsAt(index, seed, settings);
    const prefix: Part = [`${scope} prefix`, Math.round(lengths.inputTokens * sharedPrefix)];
    return [
      {
        messages: () => [{ role: "user", content: userText(`${scope} ${index}`, lengths.inputTokens, [prefix]) }],
        outputTokens: lengths.outputTokens,
      },
    ];
  });
}
