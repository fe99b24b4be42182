import { type Nanos, perMillion } from "./money.ts";
import type { Rates } from "./price.ts";
import type { Usage } from "./usage.ts";

export type Costing =
  | { kind: "priced"; amount: Nanos }
  /** `floor` leaves out the tokens that have no rate; `ceiling` takes them at the most that providers charge. */
  | { kind: "missing-rate"; rate: string; floor: Nanos; ceiling: Nanos };

/** Each cache count, the written name of its rate, and the highest known multiple of the input rate in quarters. */
const CACHE_LINES = [
  ["cacheRead", "cache-read", 4n],
  ["cacheWrite5m", "cache-write-5m", 5n],
  ["cacheWrite1h", "cache-write-1h", 8n],
] as const;

/** Sums a call exactly and rounds once. */
export function costOf(usage: Usage, rates: Rates): Costing {
  let exact = BigInt(usage.inputUncached) * rates.input + BigInt(usage.output) * rates.output;
  let unrated = 0n;
  let missing: string | undefined;
  for (const [count, name, quarters] of CACHE_LINES) {
    if (usage[count] === 0) continue;
    const rate = rates[count];
    if (rate !== undefined) {
      exact += BigInt(usage[count]) * rate;
    } else {
      missing ??= name;
      unrated += (BigInt(usage[count]) * rates.input * quarters + 3n) / 4n;
    }
  }
  if (missing === undefined) return { kind: "priced", amount: perMillion(exact) };
  return { kind: "missing-rate", rate: missing, floor: perMillion(exact), ceiling: perMillion(exact + unrated) };
}
