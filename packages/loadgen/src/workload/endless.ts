import type { Conversation, Draw } from "./workload.ts";

/** Each conversation follows from its index alone, so a draw can start anywhere at no cost. */
export function endless(
  at: (index: number, draw: Draw) => Conversation,
): (draw: Draw) => Iterator<Conversation, never> {
  return function* (draw: Draw): Generator<Conversation, never> {
    for (let index = draw.first; ; index++) yield at(index, draw);
  };
}
