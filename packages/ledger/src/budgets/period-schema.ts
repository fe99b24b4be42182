import * as z from "zod";
import type { PeriodRule } from "./budget.ts";
import { rangeOf } from "./period.ts";

/** YAML gives every value as text, and a program may give a number. */
export const text: z.ZodType<string, string | number> = z.preprocess(
  (value) => (typeof value === "number" ? String(value) : value),
  z.string().trim(),
) as z.ZodType<string, string | number>;

export function oneOf<const Word extends string>(
  words: readonly [Word, ...Word[]],
  problem: string,
): z.ZodType<Word, Word> {
  return z.string(problem).toLowerCase().pipe(z.enum(words, problem)) as unknown as z.ZodType<Word, Word>;
}

type Recurrence = Pick<PeriodRule, "recur" | "every">;

const UNITS: [RegExp, Recurrence][] = [
  [/^(h|hrs?|hours?|hourly)$/, { recur: "hourly", every: 1 }],
  [/^(d|days?|daily)$/, { recur: "daily", every: 1 }],
  [/^(w|wks?|weeks?|weekly)$/, { recur: "weekly", every: 1 }],
  [/^(mo|months?|monthly)$/, { recur: "monthly", every: 1 }],
  [/^(quarters?|quarterly)$/, { recur: "monthly", every: 3 }],
  [/^(y|yrs?|years?|yearly|annually)$/, { recur: "yearly", every: 1 }],
  [/^(once|none|never)$/, { recur: "once", every: 1 }],
];

/** Reads `weekly`, `month`, `14d` or `every 2 weeks`. */
export function parseRecurrence(written: string): Recurrence | undefined {
  const [, count = "1", unit = ""] = /^(?:every\s+)?([1-9]\d{0,3})?\s*([a-z]+)$/.exec(written.toLowerCase()) ?? [];
  const found = UNITS.find(([pattern]) => pattern.test(unit))?.[1];
  return found && { recur: found.recur, every: found.every * Number(count) };
}

const timezone = text.transform((name, context) => {
  try {
    // Intl takes BST for Bangladesh, and EST for a place with no daylight saving.
    if (!/\/|^(utc|gmt)$/i.test(name)) throw new RangeError();
    return new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    context.addIssue(`"${name}" is not a time zone's full name. Use one such as UTC or America/New_York`);
    return z.NEVER;
  }
});

const WHEN =
  "must be a real date, written year first, as in 2027-01-31 or 2027-01-31 09:00, with no offset: timezone gives that";

const moment = text
  .transform((written) =>
    written
      .replace(/^(\d{4})[./](\d+)[./]/, "$1-$2-")
      .replace(/\s+|t/, "T")
      .replace(/(?<!\d)\d(?!\d)/g, "0$&")
      .replace(/(T\d\d:\d\d):00$/, "$1"),
  )
  .refine((local) => /^(19[7-9]|2\d\d)\d-/.test(local) && !local.endsWith("Z"), WHEN)
  .pipe(z.union([z.iso.date(), z.iso.datetime({ local: true })], WHEN));

export const writtenPeriod = z.strictObject({
  recur: text.optional(),
  every: text.optional(),
  timezone: timezone.optional(),
  anchor: moment.optional(),
  start: moment.optional(),
  end: moment.optional(),
});

export type PeriodProblem = { key: string | undefined; problem: string };

/** What a period leaves out of its time zone, anchor and end, it takes from its parent's. */
export function ruleOf(
  written: z.output<typeof writtenPeriod>,
  parent: PeriodRule | undefined,
): PeriodRule | PeriodProblem {
  const { recur, every, start, end = parent?.end } = written;
  if (written.anchor && start) return { key: "start", problem: "is another name for anchor. Keep one of them" };
  const counted = every && recur && /^\d+$/.test(every);
  if (every && recur && !counted)
    return { key: "every", problem: 'must be a number beside recur. Or write "every: 2 weeks" alone' };
  const said = counted ? `${every} ${recur}` : (every ?? recur ?? (written.end ? "once" : undefined));
  if (said === undefined)
    return { key: undefined, problem: "needs recur, every or end, as in { recur: monthly, anchor: 2027-01-01 }" };
  const recurrence = parseRecurrence(said);
  if (recurrence === undefined || (recurrence.recur === "yearly" && recurrence.every > 100)) {
    return every
      ? { key: "every", problem: "must be a number of hours, days, weeks, months or years, as in 2 weeks" }
      : { key: "recur", problem: "must be hourly, daily, weekly, monthly, quarterly, yearly or once" };
  }
  const anchor = (written.anchor ?? start ?? parent?.anchor)?.replace(/T00:00$/, "");
  const rule = { ...recurrence, timezone: written.timezone ?? parent?.timezone ?? "UTC", anchor, end };
  const { startMs, endMs = Infinity } = end ? rangeOf(rule) : { startMs: 0 };
  return endMs > startMs ? rule : { key: "end", problem: "must come after the start" };
}
