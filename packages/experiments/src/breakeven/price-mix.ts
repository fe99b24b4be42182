import { costOf, type Nanos, nanos, RATE_NAMES, type Terms, type Tokens } from "@throttle/pricing";
import type { Mix } from "./mix.ts";

const CACHE_COUNTS = ["cacheRead", "cacheWrite5m", "cacheWrite1h"] as const;

/** `asInput` names the cache rates that the price lacks. Those tokens were charged as plain input. */
export type MixCost = { kind: "priced"; amount: Nanos; asInput: string[] } | { kind: "missing-rate"; rate: string };

/** What all of the mix's calls cost at one price. */
export function priceMix({ groups }: Mix, terms: Terms, served: { tier?: string; region?: string } = {}): MixCost {
  const asInput = new Set<string>();
  const price = (usage: Tokens, calls: number): ReturnType<typeof costOf> => {
    const costing = costOf({ usage, ...served }, terms, { calls });
    const lacked = CACHE_COUNTS.find((name) => costing.kind === "missing-rate" && costing.rate === RATE_NAMES[name]);
    if (lacked === undefined) return costing;
    // What one provider cached is still a prompt that another has to read.
    asInput.add(RATE_NAMES[lacked]);
    return price({ ...usage, [lacked]: 0, inputUncached: usage.inputUncached + usage[lacked] }, calls);
  };
  let amount = 0n;
  for (const { tokens, calls } of groups) {
    const costing = price(tokens, calls);
    if (costing.kind === "missing-rate") return costing;
    amount += costing.amount;
  }
  return { kind: "priced", amount: nanos(amount), asInput: [...asInput] };
}
