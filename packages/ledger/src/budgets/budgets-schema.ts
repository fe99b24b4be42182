import { usdSchema } from "@throttle/pricing";
import * as z from "zod";
import { BUDGET_ID } from "./allowance.ts";
import { type Budget, CEILING, MAX_DEPTH, type PeriodRule, type Rollover, UNBUDGETED, USUAL_ALERTS } from "./budget.ts";
import { oneOf, ruleOf, text, writtenPeriod } from "./period-schema.ts";

const RESERVED_ID = new RegExp(
  `^(${UNBUDGETED}|${CEILING}|proxy-((hour|dai|week|month|year)ly|total)|run-[0-9a-z]{18})$`,
);
const CALENDAR_MONTHS: PeriodRule = { recur: "monthly", every: 1, timezone: "UTC" };

export const dollars = text.pipe(usdSchema);
export const nameSchema: z.ZodType<string, string | number> = text.refine(
  (name) => /^\P{Cc}{1,128}$/u.test(name),
  "must be one line of 1 to 128 characters",
);

const UNIT_MS: Record<string, number> = { w: 604_800_000, d: 86_400_000, h: 3_600_000, m: 60_000, s: 1_000 };
const SPAN = /(\d{1,6}(?:\.\d+)?) *(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?) */g;

/** Such as `90m` or `3d`, as milliseconds. */
export const durationSchema = text
  .transform((written) =>
    written
      .replace(/(?<=\d *)M$/, "months")
      .toLowerCase()
      .replace(/^(0|none)$/, "0s"),
  )
  .refine(
    (written) => written !== "" && written.replace(SPAN, "") === "",
    "is time, not money, in minutes, hours, days or weeks. Write it as in 72h or 3d",
  )
  .transform((written) =>
    Math.round(
      [...written.matchAll(SPAN)].reduce(
        (ms, [, count, unit = ""]) => ms + Number(count) * (UNIT_MS[unit.charAt(0)] ?? 0),
        0,
      ),
    ),
  );

const percent = (pattern: RegExp, problem: string): z.ZodType<number, string | number> =>
  text
    .transform((written) => written.replace(/ *%$/, ""))
    .refine((written) => pattern.test(written), problem)
    .transform(Number);

const cap = z.preprocess(
  (value) =>
    typeof value === "object"
      ? value
      : String(value).endsWith("%")
        ? { percent: value }
        : String(value).includes("$")
          ? { amount: value }
          : {},
  z
    .strictObject({
      percent: percent(/^\d{1,5}(\.\d{1,2})?$/, "must be a percentage, as in 25").optional(),
      amount: dollars.optional(),
    })
    .refine(
      (given) => (given.percent === undefined) !== (given.amount === undefined),
      "needs either percent or amount, as in 25% or '$100'",
    ),
);

const rollover = z
  .preprocess(
    (value) => (typeof value === "string" ? { mode: value } : value),
    z.strictObject({
      mode: oneOf(["credit", "none"], "must be credit or none"),
      cap: cap.optional(),
    }),
  )
  .refine(
    ({ mode, cap }) => mode === "credit" || cap === undefined,
    'has a cap and nothing to cap. Write "mode: credit"',
  )
  .transform(({ mode, cap }): Rollover | undefined =>
    mode === "none" ? undefined : { capAmount: cap?.amount, capPercent: cap?.percent },
  );

const entry = z.strictObject({
  name: nameSchema.optional(),
  amount: dollars,
  parent: text.optional(),
  period: z.preprocess((value) => (typeof value === "string" ? { recur: value } : value), writtenPeriod).optional(),
  limit: oneOf(["hard", "soft"], "must be hard or soft").default("hard"),
  pacing: oneOf(["linear", "none"], "must be linear or none").optional(),
  borrow: durationSchema.optional(),
  rollover: rollover.optional(),
  counts: oneOf(["all", "metered"], "must be all or metered").default("all"),
  alerts: z
    .preprocess(
      (value) => (typeof value === "object" ? value : value === "none" ? [] : String(value).split(",")),
      z.array(percent(/^[1-9]\d{0,2}$/, "must be a whole percentage from 1 to 999, as in 80")),
    )
    .transform((percents) => [...new Set(percents)].sort((a, b) => a - b))
    .optional(),
});

/** A budget as a program writes it: the keys of throttle.yaml, and an id. */
export type WrittenBudget = Omit<z.input<typeof entry>, "rollover" | "period" | "alerts"> & {
  id: string;
  period?: string | z.input<typeof writtenPeriod>;
  alerts?: readonly number[];
  rollover?:
    | "credit"
    | "none"
    | { mode: "credit" | "none"; cap?: string | { percent?: number | string; amount?: number | string } };
};

type Complain = (problem: string, ...path: string[]) => undefined;

function budgetOf(
  id: string,
  written: z.output<typeof entry>,
  inherited: PeriodRule | undefined,
  invalid: Complain,
): Budget | undefined {
  if (!BUDGET_ID.test(id)) return invalid("must start with a letter and have at most 64 letters, digits, . _ or -");
  if (RESERVED_ID.test(id)) return invalid("is a name that Throttle uses itself. Choose another");
  const period = written.period ? ruleOf(written.period, inherited) : inherited;
  if (period === undefined)
    return invalid('has no period. Add one, as in "period: { recur: monthly, anchor: 2027-01-01 }"');
  if ("problem" in period) return invalid(period.problem, "period", ...(period.key ? [period.key] : []));
  const once = period.recur === "once";
  const { name, amount, parent, limit, counts, rollover, borrow: borrowMs = 0, alerts = USUAL_ALERTS } = written;
  const { pacing = once && !period.end ? "none" : "linear" } = written;
  if (period.anchor === undefined && (period.every > 1 || (once && period.end))) return invalid(NO_ANCHOR, "period");
  if (pacing === "linear" && once && !period.end)
    return invalid("needs a period with an end. Add one, or remove this", "pacing");
  if (pacing === "none" && borrowMs > 0) return invalid("has no effect without pacing. Remove one of them", "borrow");
  if (once && rollover) return invalid("needs a period that recurs. Remove it", "rollover");
  return {
    id,
    name,
    origin: "defined",
    parent,
    alerts,
    terms: { amount, period, limit, pacing, borrowMs, rollover, counts },
  };
}

const NO_ANCHOR =
  "has no anchor, and Throttle never takes one from the clock. Add the first day that it applies, as in anchor: 2027-01-01";

function complainer(context: z.RefinementCtx, ...at: string[]): Complain {
  return (message, ...path) => void context.addIssue({ code: "custom", message, path: [...at, ...path] });
}

/** One budget from a program or a command. With no period it takes its parent's, or else calendar months. */
export function definitionSchema(inherited: PeriodRule = CALENDAR_MONTHS): z.ZodType<Budget> {
  return entry
    .extend({ id: z.string() })
    .transform((written, context) => budgetOf(written.id, written, inherited, complainer(context)) ?? z.NEVER);
}

/** The `budgets` section of throttle.yaml. A child with no period takes its parent's. */
export const budgetsSchema: z.ZodType<Budget[]> = z.record(z.string(), entry).transform((record, context) => {
  const entries = new Map(Object.entries(record));
  const resolved = new Map<string, Budget | undefined>();
  const resolve = (id: string, written: z.output<typeof entry>): Budget | undefined => {
    const invalid = complainer(context, id);
    const { parent } = written;
    let depth = 0;
    // One level is left for a run's own budget.
    for (let next = entries.get(id); next; next = entries.get(next.parent ?? "")) {
      if (++depth === MAX_DEPTH) return invalid(`loops, or nests ${MAX_DEPTH} deep. Remove a parent`, "parent");
    }
    if (parent !== undefined && !entries.has(parent))
      return invalid(`"${parent}" is not a budget in this file`, "parent");
    const above = parent === undefined ? undefined : once(parent);
    if (parent !== undefined && above === undefined) return undefined;
    const budget = budgetOf(id, written, above?.terms.period, invalid);
    const { anchor, recur } = budget?.terms.period ?? { recur: "once" };
    return anchor === undefined && recur !== "once" ? invalid(NO_ANCHOR, "period") : budget;
  };
  const once = (id: string): Budget | undefined => {
    const written = entries.get(id);
    if (written && !resolved.has(id)) resolved.set(id, resolve(id, written));
    return resolved.get(id);
  };
  return [...entries.keys()].flatMap((id) => once(id) ?? []);
});
