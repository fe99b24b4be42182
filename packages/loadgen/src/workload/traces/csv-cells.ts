import { WorkloadError } from "../workload-error.ts";
import { MAX_ROW_TOKENS } from "./trace.ts";

/** Gives a date and time, to the second, as Unix milliseconds. It throws, with the cause, if it cannot. */
export type ReadTime = (text: string) => number;

const PLAIN = /^\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i;
const GROUPED = /^[1-9]\d{0,2}([,\s'’])\d{3}(?:\1\d{3})*(?:\.\d+)?$/;
const DECIMAL_COMMA = /^(?:\d+|[1-9]\d{0,2}(?:[\s'’]\d{3})+),\d+$/;
/** A thousand and something, or one and a fraction. */
const TWO_READINGS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const CLOCK = /^(.*\d:\d\d:\d\d)(?:[.,](\d+))?(.*)$/;
const LONGEST_CELL = 60;

function unreadable(cell: string, wanted: string): WorkloadError {
  return new WorkloadError(`${JSON.stringify(cell.slice(0, LONGEST_CELL))} is not ${wanted}`);
}

function numberIn(cell: string): number {
  if (PLAIN.test(cell)) return Number(cell);
  if (GROUPED.test(cell)) return Number(cell.replace(/[^\d.]/g, ""));
  return DECIMAL_COMMA.test(cell) ? Number(cell.replace(/[^\d,]/g, "").replace(",", ".")) : Number.NaN;
}

export function readTokens(cell: string): number {
  const tokens = cell.includes(".") && TWO_READINGS.test(cell) ? Number.NaN : numberIn(cell);
  if (Number.isInteger(tokens) && tokens <= MAX_ROW_TOKENS) return tokens;
  throw unreadable(cell, `a count of tokens up to ${MAX_ROW_TOKENS}. Write it in digits alone, as in 1234`);
}

export function readSecondsAsMs(cell: string): number {
  const seconds = cell.includes(",") && TWO_READINGS.test(cell) ? Number.NaN : numberIn(cell);
  if (seconds <= Number.MAX_SAFE_INTEGER) return seconds * 1000;
  throw unreadable(cell, "plainly a number of seconds. Write it as in 1234 or 1.234");
}

/** Reads instants as milliseconds from the first. Counted from 1970, a double would lose their microseconds. */
export function instantReader(readTime: ReadTime): (cell: string) => number {
  let originMs: number | undefined;
  let last = { second: "", ms: 0 };
  return (cell) => {
    const [, start, fraction = "0", zone = ""] = (cell.length <= LONGEST_CELL && CLOCK.exec(cell)) || [];
    if (start === undefined)
      throw unreadable(
        cell,
        "a time with seconds. Write it as in 2023-11-16 18:15:46.680590, or use the file as it was downloaded",
      );
    const second = start + zone;
    if (second !== last.second) last = { second, ms: readTime(second) };
    originMs ??= last.ms;
    return last.ms - originMs + Number(`0.${fraction}`) * 1000;
  };
}
