/** How much of an answer is looked at. */
export const TEXT_BYTES = 2048;
const RUN_BYTES = 12;

/** The share of a text's short runs that it has said before: near 0 for prose, and near 1 for a model in a loop. */
export function repetitionOf(text: string): number | undefined {
  const runs = Math.min(text.length, TEXT_BYTES) - RUN_BYTES + 1;
  if (runs < 1) return undefined;
  const distinct = new Set<string>();
  for (let at = 0; at < runs; at++) distinct.add(text.slice(at, at + RUN_BYTES));
  return 1 - distinct.size / runs;
}
