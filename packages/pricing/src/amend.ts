import { type Nanos, nanos } from "./money.ts";
import { RATE_NAMES, type RateName, type Rates, type Tariff, type Terms } from "./price.ts";
import { termsToWritten, usdSchema, type WrittenTariff, type WrittenTerms } from "./terms-schema.ts";

type WrittenRates = Partial<Omit<WrittenTariff, "long-context">>;

/** What is left out stays as it is. A `long-context` of null removes those rates. */
export interface WrittenChanges extends Partial<Omit<WrittenTerms, "long-context">> {
  "long-context"?: (WrittenRates & { above?: string }) | null;
}

/**
 * A price with some of its terms changed. When a rate changes or is added, its long-context and tier rates follow in
 * proportion, so that none is left over from the old one. The amounts in `changes` must be valid.
 */
export function amended(old: Terms, changes: WrittenChanges): WrittenTerms {
  const { "long-context": longChanges, tiers, regions, ...others } = changes;
  const rates = withRates(old.rates, changes);
  const standard: Tariff = {
    rates,
    longContext: longChanges === null ? undefined : longAfter(old, rates, longChanges),
  };
  const followed = old.tiers && new Map([...old.tiers].map(([name, tier]) => [name, tierAfter(tier, old, standard)]));
  const written = termsToWritten({ ...old, ...standard, tiers: followed });
  return {
    ...written,
    ...Object.fromEntries(Object.entries(others).filter(([, value]) => value !== undefined)),
    tiers: (written.tiers || tiers) && { ...written.tiers, ...tiers },
    regions: (written.regions || regions) && { ...written.regions, ...regions },
  };
}

function withRates(rates: Rates, written: WrittenRates): Rates {
  const given = Object.entries(RATE_NAMES).flatMap(([name, key]) =>
    written[key] === undefined ? [] : [[name, usdSchema.parse(written[key])]],
  );
  return { ...rates, ...Object.fromEntries(given) };
}

/** The long-context rates of `old`, once its own have become `rates`. */
function longAfter(old: Tariff, rates: Rates, changes?: WrittenChanges["long-context"]): Tariff["longContext"] {
  const long = old.longContext;
  const above = changes?.above === undefined ? long?.above : Number(changes.above.replaceAll(",", ""));
  if (above === undefined) return undefined;
  const followed = long ? inProportion(long.rates, old.rates, rates) : { input: rates.input, output: rates.output };
  const longRates = withRates(followed, changes ?? {});
  return { above, rates: longRates, longContext: long && longAfter(long, longRates) };
}

function tierAfter(tier: Tariff, before: Tariff, after: Tariff): Tariff {
  const rates = inProportion(tier.rates, before.rates, after.rates);
  if (before.longContext && !tier.longContext) return { rates };
  if (after.longContext === undefined) {
    return { rates, longContext: before.longContext ? undefined : longAfter(tier, rates) };
  }
  const moved = after.longContext.above !== before.longContext?.above;
  const above = (moved ? undefined : tier.longContext?.above) ?? after.longContext.above;
  return {
    rates,
    longContext: { above, ...tierAfter(tier.longContext ?? tier, before.longContext ?? before, after.longContext) },
  };
}

/** Rates that stand to `after` as `rates` stood to `before`. A new one takes the ratio of the input or output rate. */
function inProportion(rates: Rates, before: Rates, after: Rates): Rates {
  const result = { ...rates };
  for (const [name, rate] of Object.entries(after) as [RateName, Nanos][]) {
    if (rate === before[name]) continue;
    const plain = name.startsWith("output") || name === "reasoning" ? "output" : "input";
    const basis = rates[name] !== undefined && before[name] ? name : plain;
    const [over = 0n, under = 0n] = [rates[basis], before[basis]];
    result[name] = under === 0n ? rate : nanos((rate * over + under - 1n) / under);
  }
  return result;
}
