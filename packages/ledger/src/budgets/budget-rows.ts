import type { Nanos } from "@throttle/pricing";
import type { Insert, Query, Store, Table, Value } from "@throttle/store";
import { type Balance, emptyBalance } from "./balance.ts";
import type { StoredBudget, Terms } from "./budget.ts";
import { Timeline, type Timelines } from "./timeline.ts";

export function termsToText(terms: Terms): string {
  return JSON.stringify(terms, (_, value) => (typeof value === "bigint" ? String(value) : value));
}

const MAX_REMEMBERED_TERMS = 1_000;
/** Most people's budgets have the same terms, and share one object. */
const parsedTerms = new Map<string, Terms>();

export function termsFromText(text: string): Terms {
  const known = parsedTerms.get(text);
  if (known) return known;
  if (parsedTerms.size >= MAX_REMEMBERED_TERMS) parsedTerms.clear();
  const terms = parseTerms(text);
  parsedTerms.set(text, terms);
  return terms;
}

function parseTerms(text: string): Terms {
  const { amount, period, limit, pacing, borrowMs, rollover, counts } = JSON.parse(text);
  const money = (written: string | undefined): Nanos | undefined =>
    written === undefined ? undefined : (BigInt(written) as Nanos);
  const cap = rollover && { capAmount: money(rollover.capAmount), capPercent: rollover.capPercent };
  return { amount: money(amount), period, limit, pacing, borrowMs, rollover: cap, counts };
}

/** A table whose rows are written whole. The first `keys` columns identify a row. */
function replacing(name: string, keys: number, columns: Table["columns"]): Table {
  const names = Object.keys(columns);
  const changes = names.slice(keys).map((column) => `${column} = excluded.${column}`);
  return { name, columns, onConflict: `(${names.slice(0, keys)}) DO UPDATE SET ${changes}` };
}

const BUDGETS = replacing("budgets", 1, {
  id: "text",
  name: "text",
  origin: "text",
  parent_id: "text",
  terms: "text",
  alerts: "text",
  source: "text",
  revision: "integer",
  created_ms: "integer",
  terms_since_ms: "integer",
});

export function saveBudget({
  id,
  name,
  origin,
  parent,
  terms,
  alerts,
  source,
  revision,
  createdMs,
  termsSinceMs,
}: StoredBudget): Insert {
  const values = [
    id,
    name ?? null,
    origin,
    parent ?? null,
    termsToText(terms),
    JSON.stringify(alerts),
    source,
    revision,
    createdMs,
    termsSinceMs,
  ];
  return { into: BUDGETS, values };
}

const SUMS = [
  ["carry", "carry"],
  ["spent", "spent"],
  ["heldLive", "held_live"],
  ["heldUnknown", "held_unknown"],
  ["expectedLive", "expected_live"],
  ["expectedUnknown", "expected_unknown"],
  ["listValue", "list_value"],
] as const;
const COUNTS = [
  ["calls", "calls"],
  ["unknownCalls", "unknown_calls"],
  ["unvaluedCalls", "unvalued_calls"],
  ["refusedCalls", "refused_calls"],
  ["overrunCalls", "overrun_calls"],
  ["overshootCalls", "overshoot_calls"],
  ["alertedPercent", "alerted_percent"],
  ["lastUsedMs", "last_used_ms"],
] as const;

const PERIODS = replacing("periods", 2, {
  budget_id: "text",
  start_ms: "integer",
  end_ms: "integer",
  period_terms: "text",
  opening_terms: "text",
  opening_since_ms: "integer",
  amount: "integer",
  first_request: "text",
  last_request: "text",
  ...Object.fromEntries([...SUMS, ...COUNTS].map(([, column]) => [column, "integer"])),
});

const termsTexts = new WeakMap<Terms, string>();

function textOf(terms: Terms): string {
  const text = termsTexts.get(terms) ?? termsToText(terms);
  termsTexts.set(terms, text);
  return text;
}

/** A column holds no more. Only absurd charges get here, and they must not fail every later commit. */
const LARGEST_SUM = 2n ** 63n - 1n;

export function savePeriods(balances: Iterable<Balance>): Insert {
  const values: Value[] = [];
  for (const balance of balances) {
    const { budget, startMs, endMs, terms, opening, amount, firstRequest, lastRequest } = balance;
    values.push(
      budget.id,
      startMs,
      endMs ?? null,
      textOf(terms),
      opening.terms === terms ? null : textOf(opening.terms),
    );
    values.push(opening.sinceMs, amount ?? null, firstRequest ?? null, lastRequest ?? null);
    for (const [field] of SUMS) values.push(balance[field] < LARGEST_SUM ? balance[field] : LARGEST_SUM);
    for (const [field] of COUNTS) values.push(balance[field]);
  }
  return { into: PERIODS, values };
}

const READ_CHAINS = `WITH RECURSIVE chain (id) AS (
    SELECT id FROM budgets WHERE id IN (?) UNION SELECT parent_id FROM budgets JOIN chain USING (id)
  ) SELECT b.*, p.* FROM chain JOIN budgets b USING (id) LEFT JOIN periods p ON p.budget_id = b.id
    AND p.start_ms >= COALESCE((SELECT MAX(start_ms) FROM periods WHERE budget_id = b.id AND start_ms <= ?), ${Number.MIN_SAFE_INTEGER})
  ORDER BY start_ms`;

/** Budgets and their ancestors, each with the last period that had begun by `sinceMs` and any after it. */
export function readTimelines(ids: readonly string[], sinceMs: number): Query {
  return { sql: READ_CHAINS, parameters: [ids, sinceMs] };
}

export type TimelineRow = Pick<StoredBudget, "id" | "origin" | "source"> &
  Record<"terms" | "alerts" | "period_terms", string> &
  Record<"name" | "opening_terms" | "parent_id" | "first_request" | "last_request", string | null> &
  Record<"revision" | "created_ms" | "terms_since_ms" | "opening_since_ms" | (typeof COUNTS)[number][1], bigint> &
  Record<(typeof SUMS)[number][1], Nanos> & { start_ms: bigint | null; end_ms: bigint | null; amount: Nanos | null };

export function timelinesFrom(rows: readonly TimelineRow[]): Timelines {
  const read = new Map<string, { budget: StoredBudget; balances: Balance[] }>();
  for (const row of rows) {
    const entry = read.get(row.id) ?? { budget: budgetFrom(row), balances: [] };
    read.set(row.id, entry);
    if (row.start_ms !== null) entry.balances.push(balanceFrom(row, entry.budget));
  }
  return new Map([...read].map(([id, { budget, balances }]) => [id, new Timeline(budget, balances)]));
}

export async function loadTimelines(store: Store, ids: readonly string[], sinceMs: number): Promise<Timelines> {
  return timelinesFrom(await store.query<TimelineRow>(readTimelines(ids, sinceMs)));
}

function budgetFrom(row: TimelineRow): StoredBudget {
  return {
    id: row.id,
    name: row.name ?? undefined,
    origin: row.origin,
    parent: row.parent_id ?? undefined,
    terms: termsFromText(row.terms),
    alerts: JSON.parse(row.alerts),
    source: row.source,
    revision: Number(row.revision),
    createdMs: Number(row.created_ms),
    termsSinceMs: Number(row.terms_since_ms),
  };
}

function balanceFrom(row: TimelineRow, budget: StoredBudget): Balance {
  const period = { startMs: Number(row.start_ms), endMs: row.end_ms === null ? undefined : Number(row.end_ms) };
  // The ceiling is in force at once, whichever day a host's clock says that it is.
  const ceiling = budget.origin === "ceiling";
  const terms = ceiling || row.period_terms === row.terms ? budget.terms : termsFromText(row.period_terms);
  termsTexts.set(terms, ceiling ? row.terms : row.period_terms);
  const opened = ceiling || row.opening_terms === null ? terms : termsFromText(row.opening_terms);
  const amount = ceiling ? terms.amount : (row.amount ?? undefined);
  const balance = emptyBalance(
    budget,
    { terms: opened, sinceMs: ceiling ? 0 : Number(row.opening_since_ms) },
    period,
    amount,
  );
  balance.terms = terms;
  for (const [field, column] of SUMS) balance[field] = row[column];
  for (const [field, column] of COUNTS) balance[field] = Number(row[column]);
  balance.firstRequest = row.first_request ?? undefined;
  balance.lastRequest = row.last_request ?? undefined;
  return balance;
}
