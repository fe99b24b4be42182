import { endless } from "../endless.ts";
import { coldPrompt, type Prompt } from "../prompt.ts";
import type { Call, Workload } from "../workload.ts";
import { balancedOrder } from "./balanced-order.ts";

/** A conversation whose text is known beforehand. */
export type Script = readonly ({ prompt: Prompt } & Omit<Call, "messages">)[];

/** Roughly how many characters a server reads in the time that it writes one token. Only the order depends on it. */
const CHARACTERS_PER_OUTPUT_TOKEN = 40;

function weightOf(script: Script): number {
  const characters = script.at(-1)?.prompt.reduce((sum, { content }) => sum + content.length, 0) ?? 0;
  return script.reduce((sum, { outputTokens = 0 }) => sum + outputTokens, characters / CHARACTERS_PER_OUTPUT_TOKEN);
}

/** Every pass has the same order, so any stretch as long as the list has each script once. */
export function cycleThrough(scripts: readonly Script[], inTurn: boolean): Workload["conversations"] {
  let shuffled: { seed: number; order: number[] } | undefined;
  const choose = (place: number, seed: number): number => {
    if (inTurn) return place;
    if (shuffled?.seed !== seed) shuffled = { seed, order: balancedOrder(scripts.map(weightOf), seed) };
    return shuffled.order[place] ?? 0;
  };
  return endless((index, { seed, salt }) =>
    (scripts[choose(index % scripts.length, seed)] ?? []).map(({ prompt, outputTokens, pauseMs }) => ({
      messages: () => (salt === undefined ? prompt : coldPrompt(prompt, salt, index)),
      outputTokens,
      pauseMs,
    })),
  );
}
