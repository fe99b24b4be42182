import { fractionOf, GOLDEN_FRACTION } from "../digest.ts";

const CLASSES_PER_DOUBLING = 4;

/**
 * Shuffles the indices of `weights` so that any stretch of the result has its share of light and heavy ones. A plain
 * shuffle would give one block the long answers by luck, and that would pass for noise in the server.
 */
export function balancedOrder(weights: readonly number[], seed: number): number[] {
  const ranked = weights
    .map((weight, index) => ({
      index,
      rank: Math.floor(Math.log2(1 + weight) * CLASSES_PER_DOUBLING) + fractionOf(`${seed} ${index}`),
    }))
    .sort((a, b) => a.rank - b.rank);
  const { length } = ranked;
  const start = Math.floor(fractionOf(`${seed}`) * length);
  let stride = Math.round(length * GOLDEN_FRACTION);
  while (greatestDivisor(stride, length) > 1) stride++;
  return ranked.map((_, place) => ranked[(start + place * stride) % length]?.index ?? 0);
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
