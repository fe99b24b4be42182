import { type Nanos, nanos, ZERO } from "@throttle/pricing";
import type { LedgerDay } from "../records/spend-by-day.ts";
import { dayOf } from "../utc-day.ts";
import { type Bill, type BillLine, inOrder, lineKey } from "./bill.ts";

export interface ComparedSums {
  billed: Nanos;
  /** A floor when there are unknown calls. */
  known: Nanos;
  /** Billed less known. */
  difference: Nanos;
  /** The difference that rounding allows, either way. */
  rounding: Nanos;
  calls: number;
  unknownCalls: number;
  unknownHeld: Nanos;
}

export interface ComparedLine extends ComparedSums {
  day: string;
  model: string | undefined;
  /** `unknown-calls` is an excess in the bill that the line's unknown calls could explain. */
  status: "matches" | "unknown-calls" | "differs" | "only-in-bill" | "only-in-ledger";
}

export interface BillComparison extends Omit<Bill, "lines"> {
  /** Every line matches. A difference that unknown calls could explain is still a difference. */
  matches: boolean;
  /** False when the bill names no models, and whole days are compared. */
  byModel: boolean;
  /** The providers of the calls that were compared. */
  ledgerProviders: string[];
  lines: ComparedLine[];
  totals: ComparedSums;
}

interface Pair {
  day: string;
  model: string | undefined;
  billed?: BillLine;
  recorded: LedgerDay[];
}

/** Compares a bill with the ledger's calls on the days that it covers. Choosing the provider is left to the caller. */
export function compareBill({ lines: billed, ...bill }: Bill, ledgerDays: readonly LedgerDay[]): BillComparison {
  const byModel = billed.some(({ model }) => model !== undefined);
  const [from, to] = [dayOf(bill.fromMs), dayOf(bill.toMs)];
  const covered = ledgerDays.filter(({ day }) => day >= from && day < to);
  const pairs = new Map<string, Pair>(
    billed.map((line) => [
      lineKey(line.day, line.model),
      { day: line.day, model: line.model, billed: line, recorded: [] },
    ]),
  );
  for (const entry of covered) {
    const { day } = entry;
    const names = byModel ? [entry.servedModel || entry.model, entry.model] : [];
    const model = names.find((name) => pairs.get(lineKey(day, name))?.billed) ?? names[0];
    const pair = pairs.get(lineKey(day, model)) ?? { day, model, recorded: [] };
    pairs.set(lineKey(day, model), pair);
    pair.recorded.push(entry);
  }
  const lines = inOrder(pairs).map(compareLine);
  return {
    ...bill,
    matches: lines.every(({ status }) => status === "matches"),
    byModel,
    ledgerProviders: [...new Set(covered.flatMap(({ provider }) => provider ?? []))].sort(),
    lines,
    totals: sumsOf(billed, covered),
  };
}

function sumsOf(lines: readonly BillLine[], recorded: readonly LedgerDay[]): ComparedSums {
  const billed = lines.reduce<bigint>((sum, line) => sum + line.amount, ZERO);
  const known = recorded.reduce<bigint>((sum, entry) => sum + entry.known, ZERO);
  const calls = recorded.reduce((sum, entry) => sum + entry.calls, 0);
  return {
    billed: nanos(billed),
    known: nanos(known),
    difference: nanos(billed - known),
    // The ledger rounds each call up, by less than a nanodollar.
    rounding: nanos(lines.reduce((sum, line) => sum + line.rounding, BigInt(calls))),
    calls,
    unknownCalls: recorded.reduce((sum, entry) => sum + entry.unknownCalls, 0),
    unknownHeld: nanos(recorded.reduce<bigint>((sum, entry) => sum + entry.unknownHeld, ZERO)),
  };
}

function compareLine(pair: Pair): ComparedLine {
  const sums = sumsOf(pair.billed ? [pair.billed] : [], pair.recorded);
  return { day: pair.day, model: pair.model, status: statusOf(pair, sums), ...sums };
}

function statusOf({ billed, recorded }: Pair, sums: ComparedSums): ComparedLine["status"] {
  const { known, difference, rounding, unknownCalls, unknownHeld } = sums;
  if (!billed) return known === 0n && unknownCalls === 0 ? "matches" : "only-in-ledger";
  if (recorded.length === 0) return difference === 0n ? "matches" : "only-in-bill";
  if (difference < -rounding) return "differs";
  if (difference <= rounding) return "matches";
  // A call to a model with no price holds nothing, and could have cost anything.
  const unbounded = recorded.some((entry) => entry.unknownCalls > 0 && entry.unknownHeld === 0n);
  return unbounded || difference <= unknownHeld + rounding ? "unknown-calls" : "differs";
}
