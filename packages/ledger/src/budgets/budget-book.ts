import { type Nanos, toDecimal } from "@throttle/pricing";
import type { Statement, Store, Table, Transaction, Value } from "@throttle/store";
import { MOVE_HEAD } from "../holds/head.ts";
import { LedgerError } from "../ledger-error.ts";
import { parseInput } from "../parse-input.ts";
import { changePeriods } from "./adjust.ts";
import { plainCap } from "./allowance.ts";
import { type Budget, CEILING, type StoredBudget, USUAL_ALERTS } from "./budget.ts";
import {
  loadTimelines,
  readTimelines,
  saveBudget,
  type TimelineRow,
  termsToText,
  timelinesFrom,
} from "./budget-rows.ts";
import { definitionSchema, dollars, nameSchema, type WrittenBudget } from "./budgets-schema.ts";
import { periodAt } from "./period.ts";
import { type BudgetChange, type Plan, planChanges } from "./plan.ts";
import type { Timeline } from "./timeline.ts";

export interface ApplyOptions {
  /** Also change the running period, as a recorded adjustment. */
  now?: boolean;
  /** A plan's token. If either side has changed since, nothing is stored. */
  expect?: string;
  /** These come from the file, which will not overwrite a change made elsewhere unless `expect` shows that it was seen. */
  fromFile?: boolean;
}

const READ_DEFINED = "SELECT id FROM budgets WHERE origin = 'defined' ORDER BY id";
const RENAME = "UPDATE budgets SET name = ? WHERE id = ? AND origin <> 'none' AND origin <> 'ceiling' RETURNING id";

/** The stored budget definitions. Nothing here deletes one. */
export class BudgetBook {
  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {}

  /**
   * Stores one budget, written as in throttle.yaml. Defining it again with the same terms changes nothing.
   *
   * @example await ledger.budgets.define({ id: "search", amount: "$5", period: { recur: "daily" }, pacing: "none" })
   */
  async define(written: WrittenBudget, options: ApplyOptions = {}): Promise<BudgetChange> {
    const { changes } = await this.apply([await this.resolve(written)], options);
    return changes[0] as BudgetChange;
  }

  /** Fills in a written budget's defaults, and its stored parent's period. */
  async resolve(written: WrittenBudget): Promise<Budget> {
    const parent = typeof written?.parent === "string" ? await this.get(written.parent) : undefined;
    return parseInput(definitionSchema(parent?.terms.period), written, "budget");
  }

  async get(id: string): Promise<StoredBudget | undefined> {
    return (await loadTimelines(this.store, [id], this.now())).get(id)?.budget;
  }

  /** The ids of those from the file, `define` and the library. */
  async defined(): Promise<string[]> {
    return (await this.store.query<{ id: string }>({ sql: READ_DEFINED })).map(({ id }) => id);
  }

  /** What `apply` would do. It writes nothing. */
  async plan(budgets: readonly Budget[], { now = false }: ApplyOptions = {}): Promise<Plan> {
    const nowMs = this.now();
    return planChanges(budgets, await loadTimelines(this.store, idsIn(budgets), nowMs), nowMs, now);
  }

  /** Stores the definitions, all or none. A running period keeps the terms that its money was spent under. */
  apply(budgets: readonly Budget[], options: ApplyOptions = {}): Promise<Plan> {
    return this.store.transaction((transaction) => applyBudgets(transaction, budgets, this.now(), options));
  }

  /** Changes the name that is shown, and nothing else. */
  async rename(id: string, name: string): Promise<void> {
    const parameters = [parseInput(nameSchema, name, "name"), id];
    await this.store.transaction(async ({ read, write }) => {
      write(MOVE_HEAD);
      const [renamed] = await read<[unknown[]]>({ sql: RENAME, parameters });
      if (renamed.length === 0)
        throw new LedgerError(`There is no budget "${id}" to rename. Give its id, not its name.`);
    });
  }

  /** Sets the emergency limit on a UTC day's metered spend, in dollars and in force at once. Undefined clears it. */
  async setCeiling(given: string | number | Nanos | undefined): Promise<void> {
    const amount =
      given === undefined
        ? given
        : parseInput(dollars, typeof given === "bigint" ? toDecimal(given) : given, "ceiling");
    await this.apply([ceilingBudget(amount)], { now: true });
  }
}

export function ceilingBudget(amount: Nanos | undefined): Budget {
  const terms = { ...plainCap(amount, "daily"), counts: "metered" as const };
  return { id: CEILING, name: undefined, origin: "ceiling", parent: undefined, terms, alerts: USUAL_ALERTS };
}

/** `BudgetBook.apply` inside a transaction of the caller's own, on the ledger's database. */
export async function applyBudgets(
  { read, write }: Transaction,
  budgets: readonly Budget[],
  nowMs: number,
  { now = false, expect, fromFile = false }: ApplyOptions = {},
): Promise<Plan> {
  // An adjustment allows for all that was spent inside the new rule's period.
  const rules = new Map(now ? budgets.map(({ terms }) => [JSON.stringify(terms.period), terms.period]) : []);
  const sinceMs = Math.min(nowMs, ...[...rules.values()].map((rule) => periodAt(rule, nowMs).startMs));
  const [rows] = await read<[TimelineRow[]]>(readTimelines(idsIn(budgets), sinceMs));
  const timelines = timelinesFrom(rows);
  const plan = planChanges(budgets, timelines, nowMs, now);
  const problem = plan.changes.find((change) => change.problem)?.problem ?? staleness(plan, expect, fromFile);
  if (problem) throw new LedgerError(problem);
  write(MOVE_HEAD);
  const lastOfEach = new Map(plan.changes.map((change) => [change.budget.id, change]));
  const statements = [...lastOfEach.values()].flatMap((change) =>
    storing(change, timelines.get(change.budget.id), nowMs, fromFile),
  );
  for (const statement of gathered(statements)) write(statement);
  return plan;
}

/** One insert a table, after the other statements, so that many budgets cost few round trips. */
function gathered(statements: readonly Statement[]): Statement[] {
  const inserts = new Map<Table, Value[]>();
  for (const statement of statements) {
    if (!("into" in statement)) continue;
    const values = inserts.get(statement.into) ?? [];
    inserts.set(statement.into, values);
    values.push(...statement.values);
  }
  return [
    ...statements.filter((statement) => "sql" in statement),
    ...Array.from(inserts, ([into, values]) => ({ into, values })),
  ];
}

function idsIn(budgets: readonly Budget[]): string[] {
  return budgets.flatMap(({ id, parent }) => (parent === undefined ? [id] : [id, parent]));
}

function staleness({ changes, token }: Plan, expect: string | undefined, fromFile: boolean): string | undefined {
  const cure = 'Nothing was stored. Run "throttle config diff" and look again.';
  if (expect !== undefined) return expect === token ? undefined : `A definition has changed since that diff. ${cure}`;
  const edited = changes.find(({ stored, differences }) => stored?.source === "edited" && differences.length > 0);
  return fromFile && edited
    ? `Budget "${edited.budget.id}" was changed outside the file since it was applied. ${cure}`
    : undefined;
}

function storing(change: BudgetChange, timeline: Timeline | undefined, nowMs: number, fromFile: boolean): Statement[] {
  const { kind, budget, stored } = change;
  if (kind === "unchanged" && (!fromFile || stored?.source === "file")) return [];
  const next: StoredBudget = {
    ...budget,
    name: stored ? stored.name : budget.name,
    source: fromFile ? "file" : stored && stored.source !== "code" ? "edited" : "code",
    revision: (stored?.revision ?? 0) + 1,
    createdMs: stored?.createdMs ?? nowMs,
    termsSinceMs: stored && termsToText(stored.terms) === termsToText(budget.terms) ? stored.termsSinceMs : nowMs,
  };
  return [saveBudget(next), ...changePeriods(timeline, next, change.adjustments.length > 0, nowMs)];
}
