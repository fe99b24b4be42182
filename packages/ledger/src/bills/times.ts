import { utc } from "@date-fns/utc";
import { parse } from "date-fns/parse";
import { dayOf } from "../utc-day.ts";
import { BillProblem, quoted } from "./problem.ts";

const DATES = [
  ...["y-M-d", "y/M/d", "y.M.d", "yyyyMMdd", "M/d/y", "d/M/y", "M-d-y", "d-M-y", "d.M.y"],
  ...["MMMM d, y", "MMMM d y", "d MMMM y", "d-MMM-y"],
];
const CLOCKS = ["H:mm:ss", "H:mm:ssXXX", "H:mm:ssX", "H:mm", "H:mmXXX", "h:mm:ssa", "h:mma"];
const DATE_AND_CLOCK = /^(.+?)(?:(?:T|,?\s+)(\d{1,2}:\d\d(?::\d\d)?)(?:\.\d+)?(.*))?$/i;
const UNIX_TIME = /^(\d{10})(?:\d{3}|\.\d+)?$/;

const inRange = (ms: number): boolean => ms >= Date.UTC(2000, 0) && ms < Date.UTC(2100, 0);
const read = (text: string, pattern: string): number => parse(text, pattern, 0, { in: utc }).getTime();

function readDate(text: string): number {
  const [day = Number.NaN, other] = new Set(DATES.map((pattern) => read(text, pattern)).filter(inRange));
  if (other === undefined) return day;
  throw new BillProblem(
    `${quoted(text)} could be ${dayOf(day)} or ${dayOf(other)}. Write dates as YYYY-MM-DD, or use the export as it was downloaded`,
  );
}

function readClock(text: string): number {
  for (const pattern of CLOCKS) {
    const ms = read(text, pattern);
    if (!Number.isNaN(ms)) return ms;
  }
  return Number.NaN;
}

function remembering(compute: (text: string) => number): (text: string) => number {
  const known = new Map<string, number>();
  return (text) => {
    if (!known.has(text)) known.set(text, compute(text));
    return known.get(text) ?? Number.NaN;
  };
}

/** Reads cells as instants, to the second and in UTC unless they name an offset. Dates and clock times both repeat. */
export function timeReader(): (cell: string) => number {
  const dateMs = remembering(readDate);
  const clockMs = remembering(readClock);
  const instant = (cell: string): number => {
    const [, seconds] = UNIX_TIME.exec(cell) ?? [];
    if (seconds) return Number(seconds) * 1000;
    const [, date = "", clock, suffix = ""] = DATE_AND_CLOCK.exec(cell) ?? [];
    return dateMs(date) + (clock ? clockMs(clock + suffix.toUpperCase().replace(/\s|UTC|GMT/g, "")) : 0);
  };
  return (cell) => {
    const ms = cell.length > 60 ? Number.NaN : instant(cell);
    if (inRange(ms)) return ms;
    throw new BillProblem(`${quoted(cell)} is not a date. Give each row a day, written as YYYY-MM-DD`);
  };
}
