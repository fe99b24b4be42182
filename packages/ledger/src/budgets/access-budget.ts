import type { Nanos } from "@throttle/pricing";
import { plainCap } from "./allowance.ts";
import { type Budget, type PeriodRule, USUAL_ALERTS } from "./budget.ts";

/** No budget that a user defines has a colon in its id. */
export function isAccessBudget(id: string): boolean {
  return id.includes(":");
}

/**
 * A hard cap on the UTC calendar for a team, a person or a key. With no amount it only keeps count.
 *
 * @example accessBudget("team:search", amount, "daily")
 */
export function accessBudget(id: string, amount: Nanos | undefined, recur: PeriodRule["recur"] = "daily"): Budget {
  if (!isAccessBudget(id)) throw new Error(`A user could define "${id}", since it has no colon.`);
  const ofTeam = id.startsWith("team:");
  return {
    id,
    name: undefined,
    origin: ofTeam ? "team" : "caller",
    parent: undefined,
    terms: plainCap(amount, recur),
    alerts: ofTeam ? USUAL_ALERTS : [],
  };
}
