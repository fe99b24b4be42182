import type { Part } from "../generated/words.ts";
import type { Trace } from "./trace.ts";

/** How many earlier calls are searched for the one that a call continues. */
const LOOK_BACK_ROWS = 256;

/**
 * Rebuilds what prompts had in common from how much of each a cache served. A prompt starts as the earlier one that
 * fits its cached part most closely, which is its conversation's last turn if it has one, and then has words of its own.
 * So a cache can serve what it served then, and no more.
 *
 * @returns The start of a row's prompt, as parts of the own words that `keyOf` gives each row.
 */
export function recordedPrefixes({
  length,
  cachedTokens,
  inputTokens,
}: Trace): (row: number, keyOf: (row: number) => string) => Part[] {
  const sharedTokens = new Uint32Array(length);
  const parents = new Uint32Array(length);
  for (let row = 1; row < length; row++) {
    const cached = cachedTokens.get(row);
    if (cached === 0) continue;
    let parent = row - 1;
    for (let other = row - 2; other >= Math.max(0, row - LOOK_BACK_ROWS); other--) {
      const [best, tokens] = [inputTokens.get(parent), inputTokens.get(other)];
      if (best < cached ? tokens > best : tokens >= cached && tokens < best) parent = other;
    }
    const shared = Math.min(cached, inputTokens.get(parent));
    // A part that the parent itself took over is taken from where it was first sent.
    while ((sharedTokens[parent] ?? 0) >= shared) parent = parents[parent] ?? 0;
    sharedTokens[row] = shared;
    parents[row] = parent;
  }
  return (row, keyOf) => {
    const parts: Part[] = [];
    for (let at = row; sharedTokens[at]; at = parents[at] ?? 0) {
      const parent = parents[at] ?? 0;
      parts.push([keyOf(parent), (sharedTokens[at] ?? 0) - (sharedTokens[parent] ?? 0)]);
    }
    return parts.reverse();
  };
}
