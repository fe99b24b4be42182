import * as z from "zod";
import { type Nanos, nanos, parseUsd, toDecimal } from "./money.ts";
import {
  CACHE_RULES,
  CONTROLS,
  FEE_NAMES,
  type FeeName,
  MEDIA,
  type Multiple,
  RATE_NAMES,
  type RateName,
  type Rates,
  REPLAY_RULES,
  scaled,
  type Tariff,
  type Terms,
} from "./price.ts";

export const usdSchema: z.ZodType<Nanos, string> = z.string().transform((text, context) => {
  const parsed = parseUsd(text);
  if (parsed.kind === "amount") return parsed.amount;
  context.addIssue(parsed.problem);
  return z.NEVER;
});

type WrittenRates = Record<"input" | "output", string> & Partial<Record<(typeof RATE_NAMES)[RateName], string>>;
export type WrittenTariff = WrittenRates & { "long-context"?: WrittenTariff & { above: string } };

/** A price as it is written in throttle.yaml, on the command line and in the ledger: dollars per million tokens. */
export interface WrittenTerms extends WrittenTariff, Partial<Record<(typeof FEE_NAMES)[FeeName], string>> {
  /** Each has rates of its own, or a multiplier of the standard ones. */
  tiers?: Record<string, WrittenTariff | string>;
  regions?: Record<string, string>;
  "max-output"?: string;
  "context-window"?: string;
  publisher?: string;
  family?: string;
  controls?: Terms["controls"];
  inputs?: Terms["inputs"];
  cache?: Terms["cache"];
  "reasoning-replay"?: Terms["reasoningReplay"];
}

const NANOS_IN_A_MULTIPLE = 100_000n;
const HIGHEST_RATE = 100_000_000_000_000n;

function renamed<From extends string, To extends string, Value, Result>(
  values: Partial<Record<From, Value>>,
  names: readonly (readonly [From, To])[],
  convert: (value: Value) => Result,
): Partial<Record<To, Result>> {
  const present = names.filter(([from]) => values[from] !== undefined);
  return Object.fromEntries(present.map(([from, to]) => [to, convert(values[from] as Value)])) as Record<To, Result>;
}

const RATES = Object.entries(RATE_NAMES) as [RateName, string][];
const FEES = Object.entries(FEE_NAMES) as [FeeName, string][];

function read<Name extends string>(entry: object, names: [Name, string][]): Partial<Record<Name, Nanos>> {
  const reversed = names.map(([name, written]) => [written, name] as const);
  return renamed(entry as Record<string, Nanos>, reversed, (amount: Nanos) => amount);
}

function makeSchema(): z.ZodType<Terms, WrittenTerms> {
  const rate = usdSchema.refine(
    (amount) => amount <= HIGHEST_RATE,
    "is over $100,000 per million tokens. Give dollars per million tokens",
  );
  const tokens = z
    .string()
    .regex(/^[1-9](\d{0,8}|\d{0,2}(,\d{3}){1,2})$/, "must be a whole number of tokens, such as 8192")
    .transform((text) => Number(text.replaceAll(",", "")));
  const name = z.string().regex(/^\P{Cc}{1,64}$/u, "must be a name of 1 to 64 characters");
  const multiple = z
    .string()
    .regex(/^\d{1,2}(\.\d{1,4})?x?$/i, "must be a multiplier, such as 0.5 or 2")
    .transform((text): Multiple => usdSchema.parse(text.replace(/x$/i, "")) / NANOS_IN_A_MULTIPLE);
  const optional = (names: [string, string][]): object =>
    Object.fromEntries(names.map(([, written]) => [written, rate.optional()]));

  const rates = { ...optional(RATES), input: rate, output: rate };
  const tariffOf = (entry: { "long-context"?: Tariff["longContext"] }): Tariff => ({
    rates: read(entry, RATES) as Rates,
    longContext: entry["long-context"],
  });
  const longContext: z.ZodType<Tariff["longContext"]> = z.lazy(() =>
    z
      .strictObject({ above: tokens, ...rates, "long-context": longContext })
      .transform((entry) => ({ ...tariffOf(entry), above: entry.above }))
      .refine(({ above, longContext }) => above < (longContext?.above ?? Infinity), {
        path: ["above"],
        error: "must be lower than that of the long-context inside it",
      })
      .optional(),
  );
  const tier = z.union([multiple, z.strictObject({ ...rates, "long-context": longContext }).transform(tariffOf)], {
    error: "must be a multiplier, such as 0.5 or 2, or rates with an input and an output",
  });

  return (
    z
      .strictObject({
        ...rates,
        ...optional(FEES),
        "long-context": longContext,
        tiers: z.record(name.toLowerCase(), tier).optional(),
        regions: z.record(name.toLowerCase(), multiple).optional(),
        "max-output": tokens.optional(),
        "context-window": tokens.optional(),
        publisher: name.optional(),
        family: name.optional(),
        controls: z.array(z.enum(CONTROLS)).optional(),
        inputs: z.array(z.enum(MEDIA)).optional(),
        cache: z.enum(CACHE_RULES).optional(),
        "reasoning-replay": z.enum(REPLAY_RULES).optional(),
      })
      .transform((entry): Terms => {
        const standard = tariffOf(entry);
        const { tiers, regions, publisher, family, controls, inputs, cache } = entry;
        const expanded = (each: Tariff | Multiple): Tariff =>
          typeof each === "bigint" ? scaled(standard, each) : each;
        return {
          ...standard,
          fees: read(entry, FEES),
          tiers: tiers && new Map(Object.entries(tiers).map(([name, each]) => [name, expanded(each)])),
          regions: regions && new Map(Object.entries(regions)),
          maxOutput: entry["max-output"],
          contextWindow: entry["context-window"],
          publisher,
          family,
          controls,
          inputs,
          cache,
          reasoningReplay: entry["reasoning-replay"],
        };
      })
      // A tier is stored as rates, which could not be read again.
      .refine(({ tiers }) => [...(tiers?.values() ?? [])].every(isInRange), {
        path: ["tiers"],
        error: "takes a rate over $100,000 per million tokens. Give a smaller multiplier",
      }) as z.ZodType<Terms, WrittenTerms>
  );
}

function isInRange({ rates, longContext }: Tariff): boolean {
  return Object.values(rates).every((rate) => rate <= HIGHEST_RATE) && (!longContext || isInRange(longContext));
}

export const termsSchema: z.ZodType<Terms, WrittenTerms> = z.lazy(makeSchema);

function tariffToWritten({ rates, longContext }: Tariff): WrittenTariff {
  return {
    ...(renamed(rates, RATES, toDecimal) as WrittenRates),
    "long-context": longContext && { above: String(longContext.above), ...tariffToWritten(longContext) },
  };
}

function byName<Value, Result>(
  map: ReadonlyMap<string, Value> | undefined,
  convert: (value: Value) => Result,
): Record<string, Result> | undefined {
  return map && Object.fromEntries([...map.keys()].sort().map((name) => [name, convert(map.get(name) as Value)]));
}

export function termsToWritten(terms: Terms): WrittenTerms {
  const { publisher, family, controls, inputs, cache } = terms;
  return {
    ...tariffToWritten(terms),
    ...renamed(terms.fees ?? {}, FEES, toDecimal),
    tiers: byName(terms.tiers, tariffToWritten),
    regions: byName(terms.regions, (multiple) => toDecimal(nanos(multiple * NANOS_IN_A_MULTIPLE))),
    "max-output": terms.maxOutput?.toString(),
    "context-window": terms.contextWindow?.toString(),
    publisher,
    family,
    controls,
    inputs,
    cache,
    "reasoning-replay": terms.reasoningReplay,
  };
}
