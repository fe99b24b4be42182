import { type Nanos, nanos } from "@throttle/pricing";
import Big from "big.js";
import { DAY_MS, dayOf } from "../utc-day.ts";
import { type DecimalMark, readAmount, settleAmount } from "./amounts.ts";
import { type Bill, inOrder, lineKey } from "./bill.ts";
import type { Layout } from "./formats.ts";
import { BillProblem, located, quoted } from "./problem.ts";
import { timeReader } from "./times.ts";

interface Sum {
  day: string;
  model: string | undefined;
  dollars: Big;
  rows: number;
}

const BLANK = /^(?:-*|null|n\/a)$/i;
const TOTAL = /^(?:grand |sub-?)?(?:totals?|sum)(?:$|[\s:])/i;

function toNanos(dollars: Big, mode: Big.RoundingMode): Nanos {
  return nanos(BigInt(dollars.times("1e9").toFixed(0, mode)));
}

export function isTotal(cell: string): boolean {
  return TOTAL.test(cell.trim());
}

/** Sums a file's rows by day and model as they are read. */
export class Tally {
  readonly #layout: Layout;
  readonly #readTime = timeReader();
  readonly #days = new Map<number, string>();
  readonly #sums = new Map<string, Sum>();
  readonly #marks = new Set<DecimalMark>();
  /** Amounts such as `1,234` wait until the whole file has shown its decimal mark. */
  readonly #undecided: { place: string; cell: string; sum: Sum }[] = [];
  /** The finest amount shows what the export rounds to, because spreadsheets and JSON drop trailing zeros. */
  #decimals = 2;

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  add(place: string, cellAt: (column: number) => string): void {
    const { format, start, end, cost, currency, model } = this.#layout;
    const text = (column: number | undefined): string => {
      const cell = column === undefined ? "" : cellAt(column).trim();
      return BLANK.test(cell) ? "" : cell;
    };
    const [date, cell, unit] = [text(start), text(cost), text(currency)];
    const name = model.map(text).find(Boolean);
    if (isTotal(date) || isTotal(name ?? "") || !(date || cell || name)) return;
    located(place, () => {
      if (unit && !/^(?:USD|US\$|\$)$/i.test(unit))
        throw new BillProblem(
          `The currency is ${quoted(unit)}, and the ledger is in US dollars. Export the bill in USD`,
        );
      if (!date) throw new BillProblem("The row has no date. Give one, or remove the row");
      // A day without spending still belongs to the bill's period.
      const day = this.#day(date, text(end));
      if (cell) this.#charge(place, cell, day, format.modelSuffix ? name?.replace(format.modelSuffix, "") : name);
      else if (name && !format.blankIsFree) throw new BillProblem(`${quoted(name)} has no cost. Give one, or 0`);
    });
  }

  finish(): Bill {
    if (this.#days.size === 0) throw new BillProblem("The file has no rows. Export a period with some spending in it");
    for (const { place, cell, sum } of this.#undecided)
      located(place, () => this.#count(sum, settleAmount(cell, this.#marks)));
    const perRow = new Big(`0.5e-${this.#decimals}`);
    const days = [...this.#days.keys()];
    return {
      format: this.#layout.format.name,
      provider: this.#layout.format.provider,
      fromMs: Math.min(...days),
      toMs: Math.max(...days) + DAY_MS,
      lines: inOrder(this.#sums).map(({ day, model, dollars, rows }) => ({
        day,
        model,
        amount: toNanos(dollars, Big.roundHalfUp),
        rounding: toNanos(perRow.times(rows), Big.roundUp),
      })),
    };
  }

  #day(start: string, end: string): string {
    const dayMs = Math.floor(this.#readTime(start) / DAY_MS) * DAY_MS;
    if (end && this.#readTime(end) > dayMs + DAY_MS)
      throw new BillProblem(
        `The period from ${quoted(start)} to ${quoted(end)} is not within one UTC day. Export by day or by hour, in UTC`,
      );
    const day = this.#days.get(dayMs) ?? dayOf(dayMs);
    this.#days.set(dayMs, day);
    return day;
  }

  #charge(place: string, cell: string, day: string, model: string | undefined): void {
    const key = lineKey(day, model);
    const sum = this.#sums.get(key) ?? { day, model, dollars: new Big(0), rows: 0 };
    this.#sums.set(key, sum);
    const { ".": withPoint, ",": withComma } = readAmount(cell);
    if (!withComma) this.#marks.add(".");
    if (!withPoint) this.#marks.add(",");
    const amount = withPoint ?? withComma;
    if (amount?.eq(withComma ?? amount)) this.#count(sum, amount);
    else this.#undecided.push({ place, cell, sum });
  }

  #count(sum: Sum, amount: Big): void {
    const dollars = this.#layout.format.inCents ? amount.times("0.01") : amount;
    this.#decimals = Math.max(this.#decimals, dollars.c.length - dollars.e - 1);
    sum.dollars = sum.dollars.plus(dollars);
    sum.rows += 1;
  }
}
