import { fractionOf, GOLDEN_FRACTION } from "../digest.ts";

export interface Lengths {
  inputTokens: number;
  outputTokens: number;
  /** Lengths lie evenly within this share of their mean, either way. From 0 to 1. */
  lengthSpread?: number;
}

/**
 * Neighbours stray from the mean by the same amount in opposite directions, so a block's total is off by less than
 * one request's spread, however long the block is.
 */
export function lengthsAt(
  index: number,
  seed: number,
  { inputTokens, outputTokens, lengthSpread = 0 }: Lengths,
): Lengths {
  if (lengthSpread === 0) return { inputTokens, outputTokens };
  const pair = Math.floor(index / 2) + Math.floor(fractionOf(`${seed}`) * 1_000_000);
  const vary = (mean: number, step: number): number => {
    const reach = reachOf(mean, lengthSpread);
    const stray = Math.floor(((pair * step) % 1) * (2 * reach + 1)) - reach;
    return index % 2 === 0 ? mean + stray : mean - stray;
  };
  // Unrelated steps keep the two lengths independent.
  return { inputTokens: vary(inputTokens, GOLDEN_FRACTION), outputTokens: vary(outputTokens, Math.SQRT2) };
}

export function longestOutputOf({ outputTokens, lengthSpread = 0 }: Lengths): number {
  return outputTokens + reachOf(outputTokens, lengthSpread);
}

function reachOf(mean: number, spread: number): number {
  return Math.min(mean - 1, Math.round(mean * spread));
}
