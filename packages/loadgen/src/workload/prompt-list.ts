import { coldPrompt, type Prompt, promptsDigest } from "./prompt.ts";
import type { Conversation, Draw, Workload } from "./workload.ts";

export interface PromptListOptions {
  kind: string;
  warmups?: readonly Prompt[];
  /** From the top, and not shuffled. */
  inTurn?: boolean;
}

/** A workload of fixed prompts. */
export function promptList(prompts: readonly Prompt[], { kind, warmups = prompts }: PromptListOptions): Workload {
  function* cycle(list: readonly Prompt[], { first, salt }: Draw): Generator<Conversation, never> {
    for (let index = first; ; index++) {
      const prompt = list[index % list.length] ?? [];
      const at = index;
      yield [{ messages: () => (salt === undefined ? prompt : coldPrompt(prompt, salt, at)) }];
    }
  }
  return {
    summary: {
      kind,
      sha256: promptsDigest(prompts),
      size: prompts.length,
      settings: {},
      warmupSha256: promptsDigest(warmups),
      warmupsDisjoint: warmups !== prompts,
    },
    conversations: (draw) => cycle(prompts, draw),
    warmups: (draw) => cycle(warmups, draw),
  };
}
