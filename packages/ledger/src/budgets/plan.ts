import { createHash } from "node:crypto";
import { type Budget, MAX_DEPTH, type StoredBudget } from "./budget.ts";
import { type Difference, describeBudget, describeTerms, differences } from "./describe.ts";
import { isRunning, rangeOf } from "./period.ts";
import type { Timeline, Timelines } from "./timeline.ts";

export interface BudgetChange {
  kind: "created" | "changed" | "unchanged";
  budget: Budget;
  stored: StoredBudget | undefined;
  /** From the stored definition. A name is not among them, since only `rename` changes one. */
  differences: Difference[];
  /** What changes in the running period, as a recorded adjustment. */
  adjustments: Difference[];
  /** When the terms start, if the running period keeps its own. */
  fromMs: number | undefined;
  /** Why this cannot be applied, with the cure. */
  problem: string | undefined;
}

export interface Plan {
  changes: BudgetChange[];
  /** Names both sides of this comparison, so that an apply can insist on it. */
  token: string;
}

/** What storing the definitions would do. With `now`, running periods take the new terms too. */
export function planChanges(budgets: readonly Budget[], timelines: Timelines, nowMs: number, now: boolean): Plan {
  const all = new Map<string, Budget>([...timelines].map(([id, { budget }]) => [id, budget]));
  for (const budget of budgets) all.set(budget.id, budget);
  const changes = budgets.map((budget): BudgetChange => {
    const change = changeTo(budget, timelines.get(budget.id), nowMs, now);
    return { ...change, problem: change.problem ?? ancestryProblem(budget, all) };
  });
  const sides = changes.map(({ budget, stored }) => [budget.id, describeBudget(budget), stored?.revision]);
  return { changes, token: createHash("sha256").update(JSON.stringify(sides)).digest("hex").slice(0, 12) };
}

function changeTo(budget: Budget, timeline: Timeline | undefined, nowMs: number, now: boolean): BudgetChange {
  const stored = timeline?.budget;
  const change: BudgetChange = {
    kind: "created",
    budget,
    stored,
    differences: [],
    adjustments: [],
    fromMs: undefined,
    problem: undefined,
  };
  if (timeline === undefined) return change;
  change.differences = differences(describeBudget(timeline.budget), describeBudget(budget));
  const current = timeline.at(nowMs);
  const newTerms = differences(describeTerms(current.terms), describeTerms(budget.terms));
  if (newTerms.length > 0 && timeline.balances.includes(current)) {
    const range = rangeOf(budget.terms.period);
    // A one-off has no next period to wait for, unless the new terms begin after it.
    const sameOneOff = current.terms.period.recur === "once" && range.startMs < (current.endMs ?? Infinity);
    const running = isRunning(current, nowMs);
    if (sameOneOff ? running || budget.terms.period.recur === "once" : now && running) change.adjustments = newTerms;
    else if (running) change.fromMs = Math.max(current.endMs ?? 0, range.startMs);
    const used = current.firstRequest !== undefined || current.startMs > timeline.budget.createdMs;
    const [was, becomes] = [current.terms.period.recur === "once", budget.terms.period.recur === "once"];
    // What a one-off has spent is in one period, and cannot be shared out among others or gathered from them.
    const moved = was !== becomes || (was && range.startMs !== rangeOf(current.terms.period).startMs);
    if (used && moved && range.startMs < (current.endMs ?? Infinity)) {
      const what =
        was && becomes ? "its start cannot move" : "it cannot change between one range and recurring periods";
      change.problem = `Budget "${budget.id}" is in use, so ${what}. Start the new terms after this period, or give them an id of their own.`;
    }
  }
  change.kind = change.differences.length + change.adjustments.length > 0 ? "changed" : "unchanged";
  return change;
}

function ancestryProblem({ id, parent }: Budget, all: ReadonlyMap<string, Budget>): string | undefined {
  for (let depth = 1, next = parent; next !== undefined; depth++) {
    const above = all.get(next);
    if (above === undefined || above.origin === "none" || above.origin === "ceiling") {
      return `The parent of "${id}", "${next}", is not a budget. Define it first.`;
    }
    if (depth === MAX_DEPTH) return `The parents of "${id}" loop, or nest over ${MAX_DEPTH} deep. Remove a parent.`;
    next = above.parent;
  }
  return undefined;
}
