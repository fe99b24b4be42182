import { fractionOf, GOLDEN_FRACTION } from "../digest.ts";

const CLASSES_PER_DOUBLING = 4;

/**
 * Shuffles the indices of `weights` so that any stretch of the result has its share of light and heavy ones. A plain
 * shuffle would give one block the long answers by luck, and that would pass for noise in the server.
 */
export function balancedOrder(weights: readonly number[], seed: number): number[] {
  const lightestFirst = sortedBy(
    weights.map(
      (weight, index) => Math.floor(Math.log2(1 + weight) * CLASSES_PER_DOUBLING) + fractionOf(`${seed} ${index}`),
    ),
  );
  const start = fractionOf(`${seed}`);
  const places = sortedBy(weights.map((_, place) => (start + place * GOLDEN_FRACTION) % 1));
  const order = weights.map(() => 0);
  for (const [rank, place] of places.entries()) order[place] = lightestFirst[rank] ?? 0;
  return order;
}

/** The indices, in the order of their keys. */
function sortedBy(keys: readonly number[]): number[] {
  return [...keys.keys()].sort((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0));
}
