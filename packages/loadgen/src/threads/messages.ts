import type { Ask, Outcome } from "../client/outcome.ts";

export type Job = [id: number, ask: Ask];

/** A thread's first message is an empty list, which says that it is ready. */
export type Done = [id: number, outcome: Outcome];

/** Collects what is added during one turn of the event loop, because a message costs more than its contents. */
export function batched<Item>(post: (items: Item[]) => void): (item: Item) => void {
  let items: Item[] = [];
  return (item) => {
    if (items.push(item) > 1) return;
    setImmediate(() => {
      post(items);
      items = [];
    });
  };
}
