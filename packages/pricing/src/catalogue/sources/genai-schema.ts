import * as z from "zod";

export type Rule =
  | { or: Rule[] }
  | { and: Rule[] }
  | Record<"equals", string>
  | Record<"starts_with", string>
  | Record<"ends_with", string>
  | Record<"contains", string>
  | Record<"regex", string>;

const text = z.string().regex(/^\P{Cc}{1,512}$/u, "is not text of 1 to 512 characters");
const pattern = text.refine(isPattern, "is not a regular expression");

function isPattern(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}

const rule: z.ZodType<Rule> = z.lazy(() =>
  z.union(
    [
      z.object({ or: z.array(rule) }),
      z.object({ and: z.array(rule) }),
      z.object({ equals: text }),
      z.object({ starts_with: text }),
      z.object({ ends_with: text }),
      z.object({ contains: text }),
      z.object({ regex: pattern }),
    ],
    "is not a match rule",
  ),
);

const dollars = z.number().min(0, "is negative").max(100_000, "is over $100,000");
const figure = z.union(
  [dollars, z.object({ base: dollars, tiers: z.array(z.object({ start: z.int().min(1), price: dollars })) })],
  "is not a price from $0 to $100,000",
);
const figures = z.record(z.string(), figure.nullish());
const time = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d:00(Z|\+00:00)$/, "is not a whole minute in UTC");
const constraint = z
  .union(
    [z.object({ start_date: z.iso.date() }), z.object({ start_time: time, end_time: time })],
    "is not a date or hours",
  )
  .nullish();
const conditional = z.object({ constraint, prices: figures });

const model = z.object({
  id: text,
  match: rule,
  context_window: z.int().min(1).max(999_999_999).nullish(),
  prices: z.preprocess((prices) => (Array.isArray(prices) ? prices : [{ prices }]), z.array(conditional).min(1)),
  price_variants: z.array(conditional.extend({ when: z.record(z.string(), z.string()) })).nullish(),
});

/** The data of github.com/pydantic/genai-prices. */
export const providersSchema = z
  .array(z.object({ id: z.string().regex(/^[\w.-]{0,63}\w$/, "is not a provider's id"), models: z.array(model) }))
  .min(1, "lists no provider")
  .refine((all) => new Set(all.map(({ id }) => id.toLowerCase())).size === all.length, "lists a provider twice");

export type Model = z.output<typeof model>;
export type Figures = z.output<typeof figures>;
