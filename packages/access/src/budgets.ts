import { type Allowance, accessBudget, applyBudgets, type Budget, LedgerError } from "@throttle/ledger";
import { type Nanos, toDecimal } from "@throttle/pricing";
import { AccessError } from "./access-error.ts";
import type { Change } from "./change.ts";
import type { TeamRow } from "./teams/team-rows.ts";

export const teamBudgetId = (team: string): string => `team:${team}`;
export const personBudgetId = (team: string, person: string): string => `person:${team}:${person}`;
export const keyBudgetId = (id: string): string => `key:${id}`;

export function teamBudget({ team, daily_budget }: Pick<TeamRow, "team" | "daily_budget">): Budget {
  return accessBudget(teamBudgetId(team), daily_budget ?? undefined);
}

export function personBudget(team: string, person: string, amount: Nanos | null): Budget {
  return accessBudget(personBudgetId(team, person), amount ?? undefined);
}

export function keyBudget(id: string, { amount, recur }: { amount?: Nanos; recur: Allowance["recur"] }): Budget {
  return accessBudget(keyBudgetId(id), amount, recur);
}

const PER = { hourly: "/hour", daily: "/day", weekly: "/week", monthly: "/month", yearly: "/year", once: "" };

/** As `$5.00/day`, which reads back exactly. */
export function allowanceText({ amount, recur }: Allowance): string {
  return `$${toDecimal(amount)}${PER[recur]}`;
}

/** PostgreSQL ends a transaction that says nothing for seconds, so many budgets are planned a part at a time. */
const AT_A_TIME = 2_000;

/** In force in the running period. What is already spent or held stays as it is. */
export async function saveBudgets(current: Change, budgets: readonly Budget[]): Promise<void> {
  try {
    for (let at = 0; at < budgets.length; at += AT_A_TIME) {
      await applyBudgets(current, budgets.slice(at, at + AT_A_TIME), current.nowMs, { now: true });
    }
  } catch (error) {
    throw error instanceof LedgerError ? new AccessError("conflict", error.message) : error;
  }
}
