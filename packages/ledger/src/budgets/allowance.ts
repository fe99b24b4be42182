import { type Nanos, parseUsd } from "@throttle/pricing";
import * as z from "zod";
import { sortableId } from "../sortable-id.ts";
import { type Budget, type PeriodRule, type Terms, USUAL_ALERTS } from "./budget.ts";
import { parseRecurrence } from "./period-schema.ts";

/** A budget given as an amount, such as `$5/day`: a hard cap with no pacing, on the UTC calendar. */
export interface Allowance {
  kind: "amount";
  amount: Nanos;
  recur: PeriodRule["recur"];
}

export type BudgetChoice = Allowance | { kind: "id"; id: string };

export const BUDGET_ID = /^[A-Za-z][\w.-]{0,63}$/;

/** `--budget`: the id of a stored budget, or an amount. */
export const budgetChoiceSchema: z.ZodType<BudgetChoice, string> = z.string().transform((text, context) => {
  const invalid = (problem: string): never => {
    context.addIssue(problem);
    return z.NEVER;
  };
  const [dollars = "", unit, ...extra] = text.trim().split(/\s*\/\s*|\s+(?:per|a)\s+/i);
  const parsed = parseUsd(dollars);
  if (parsed.kind === "invalid" && BUDGET_ID.test(text)) return { kind: "id", id: text };
  // A shell reads an unquoted $5 as its own variable, and leaves "/day", ".50" or the next flag.
  if (/^(\.\d+|--.*)?$/.test(dollars)) {
    return invalid(
      `"${text}" has no amount. The shell may have eaten the $: use single quotes, as in '$5/day' or '$0.50'`,
    );
  }
  if (parsed.kind === "invalid") return invalid(`${parsed.problem}, with /day or /month if it renews`);
  const { recur, every } = parseRecurrence(unit ?? "once") ?? {};
  if (recur === undefined || every !== 1 || extra.length > 0) {
    return invalid(
      `"${text}" has a period that is not /hour, /day, /week, /month or /year. Write it as in '$5/day' or '$100/month'`,
    );
  }
  return { kind: "amount", amount: parsed.amount, recur };
});

/** A proxy's allowance keeps its id, and so its spending, across restarts and changes of amount. A run's is fresh. */
export function allowanceBudget(
  { amount, recur }: { amount?: Nanos; recur: Allowance["recur"] },
  origin: "proxy" | "run",
  parent?: string,
): Budget {
  const id = origin === "run" ? `run-${sortableId(Date.now())}` : `proxy-${recur === "once" ? "total" : recur}`;
  return {
    id,
    name: undefined,
    origin,
    parent,
    terms: plainCap(amount, recur),
    alerts: origin === "run" ? [] : USUAL_ALERTS,
  };
}

export function plainCap(amount: Nanos | undefined, recur: PeriodRule["recur"]): Terms {
  const period = { recur, every: 1, timezone: "UTC" };
  return { amount, period, limit: "hard", pacing: "none", borrowMs: 0, rollover: undefined, counts: "all" };
}
