// What is held for a rate that a price lacks: the most that any listed provider charges for it. None is ever charged.
import { type Nanos, nanos } from "./money.ts";
import { type Multiple, ONCE, type RateName, type Rates } from "./price.ts";

/** The rate that each stands beside, and the highest known multiple of that in quarters. */
const BESIDE = {
  cacheRead: ["input", 4n],
  cacheWrite5m: ["input", 5n],
  cacheWrite1h: ["input", 8n],
  inputAudio: ["input", 228n],
  cacheReadAudio: ["input", 8n],
  outputAudio: ["output", 228n],
  outputImage: ["output", 80n],
} as const satisfies Partial<Record<RateName, readonly [RateName, bigint]>>;

export type OptionalRate = keyof typeof BESIDE;

/** The rate, or else the most that it could be. */
export function rateOrCeiling(rates: Rates, name: OptionalRate): Nanos {
  const [base, quarters] = BESIDE[name];
  return rates[name] ?? nanos((rates[base] * quarters + 3n) / 4n);
}

/** What a server of one's own charges for it. */
export function plainRate(rates: Rates, name: OptionalRate): Nanos {
  return rates[BESIDE[name][0]];
}

export function tierCeiling(tier: string): Multiple {
  return tier === "flex" || tier === "batch" ? ONCE : tier === "fast" ? 6n * ONCE : 25_000n;
}

export const REGION_CEILING: Multiple = 12_000n;

/** Per thousand. */
export const SEARCH_CEILING: Nanos = nanos(35_000_000_000n);
/** For one use of a tool such as image generation or a code container. */
export const TOOL_CEILING: Nanos = nanos(250_000_000n);
