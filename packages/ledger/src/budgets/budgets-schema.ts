import { usdSchema } from "@throttle/pricing";
import * as z from "zod";
import { BUDGET_ID } from "./allowance.ts";
import { type Budget, MAX_DEPTH, UNBUDGETED } from "./budget.ts";

const RESERVED_ID = new RegExp(`^(${UNBUDGETED}|proxy-(daily|monthly|total)|run-[0-9a-z]{18})$`);

function oneOf<const Word extends string>(words: readonly [Word, ...Word[]], problem: string): z.ZodType<Word> {
  return z.string(problem).toLowerCase().pipe(z.enum(words, problem));
}

const timezone = z.string().transform((name, context) => {
  try {
    return new Intl.DateTimeFormat("en", { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    context.addIssue(`"${name}" is not a time zone. Use a name such as UTC or America/New_York`);
    return z.NEVER;
  }
});

const unavailable = z.never("is not available in this version. Remove it").optional();

const entry = z.strictObject({
  amount: usdSchema,
  parent: z.string().optional(),
  period: z
    .strictObject({
      recur: oneOf(["daily", "monthly"], "must be daily or monthly"),
      timezone: timezone.default("UTC"),
      anchor: z.iso.date("must be a date written year first, such as 2027-01-31").optional(),
    })
    .optional(),
  limit: oneOf(["hard"], "must be hard, the only kind of limit in this version").optional(),
  // Linear pacing is the documented default, so a budget that leaves this out must not silently run without it.
  pacing: oneOf(
    ["none"],
    'is linear unless you say otherwise, and this version has only plain caps. Write "pacing: none"',
  ),
  borrow: unavailable,
  rollover: unavailable,
  counts: unavailable,
});

/** The `budgets` section of throttle.yaml. A child with no period takes its parent's. */
export const budgetsSchema: z.ZodType<Budget[]> = z.record(z.string(), entry).transform((record, context) => {
  const entries = new Map(Object.entries(record));
  return [...entries].flatMap(([id, { amount, parent }]): Budget[] => {
    const invalid = (message: string, ...path: string[]): [] => {
      context.addIssue({ code: "custom", message, path: [id, ...path] });
      return [];
    };
    if (!BUDGET_ID.test(id)) return invalid("must start with a letter and have at most 64 letters, digits, . _ or -");
    if (RESERVED_ID.test(id)) return invalid("is a name that Throttle uses itself. Choose another");
    if (parent !== undefined && !entries.has(parent))
      return invalid(`"${parent}" is not a budget in this file`, "parent");
    const chain = [];
    for (let next = entries.get(id); next; next = entries.get(next.parent ?? "")) {
      // One level is left for a run's own budget.
      if (chain.push(next) === MAX_DEPTH)
        return invalid(`loops, or nests ${MAX_DEPTH} deep. Remove a parent`, "parent");
    }
    const period = chain.find((link) => link.period)?.period;
    if (period === undefined) return invalid('has no period. Add "period: { recur: monthly }" or daily');
    return [{ id, origin: "defined", parent, amount, period: { ...period, anchor: period.anchor } }];
  });
});
