import { costOf, type Nanos, type Rates, type Usage, ZERO } from "@throttle/pricing";
import type { Cost } from "./record.ts";

/** What measured usage costs at the quoted rates. With no rates it is unknown, and `hold` stays held. */
export function costAt(usage: Usage, rates: Rates | undefined, hold: Nanos): Cost {
  if (rates === undefined) return { state: "unknown", reason: "unpriced-model", floor: ZERO, stillHeld: hold };
  const costing = costOf(usage, rates);
  if (costing.kind === "priced") return { state: "estimated", amount: costing.amount };
  return { state: "unknown", reason: `no-${costing.rate}-rate`, floor: costing.floor, stillHeld: costing.ceiling };
}
