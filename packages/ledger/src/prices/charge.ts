import { type CostOptions, costOf, type Metered, type Nanos, type Price, type Step, ZERO } from "@throttle/pricing";
import type { ChargedStep, Cost, Ending } from "../records/record.ts";

/** The prices that one call is charged at. */
export interface CallPrices {
  price: Price | undefined;
  /** Those of the models that its steps name. */
  others?: ReadonlyMap<string, Price | undefined>;
}

export interface ChargeOptions extends Pick<CostOptions, "ownServer"> {
  /** What stays held if a price is missing. */
  hold: Nanos;
}

/**
 * The prices for a reply to a call that was admitted at `asked.price`. A provider bills for the model that it served, so
 * a list price gives way to that model's. One's own price for the name that was asked for stands.
 */
export async function pricesForReply(
  asked: { model: string; price: Price | undefined },
  { servedModel, steps = [] }: Pick<Metered, "steps"> & { servedModel?: string },
  lookUp: (model: string) => Promise<Price | undefined>,
): Promise<CallPrices> {
  const priceOf = async (model: string): Promise<Price | undefined> =>
    model === asked.model ? asked.price : lookUp(model);
  const listed = asked.price?.provenance.source === "list" ? asked.price.provenance : undefined;
  const served = listed && servedModel !== undefined ? await priceOf(servedModel) : undefined;
  const sameEntry = served?.provenance.source === "list" && served.provenance.entry === listed?.entry;
  const price = served === undefined || sameEntry ? asked.price : served;
  const others = new Map<string, Price | undefined>();
  for (const { model } of steps) if (model !== undefined && !others.has(model)) others.set(model, await priceOf(model));
  return { price, others: others.size > 0 ? others : undefined };
}

/** What a reply's metering costs. The gateway, the SDK, the library and `reconcile` all charge through this. */
export function chargeFor(
  metered: Metered,
  prices: CallPrices,
  options: ChargeOptions,
): Pick<Ending, "cost" | "usage" | "detail"> {
  const { usage, tier, region, steps } = metered;
  const cost = costFor(metered, prices, options);
  if (tier === undefined && region === undefined && steps === undefined) return { cost, usage };
  const charged = (step: Step): ChargedStep => {
    const price = step.model === undefined ? prices.price : prices.others?.get(step.model);
    const costing = costOf({ usage: step.usage, tier, region }, price && { ...price, fees: undefined }, options);
    return { ...step, revision: price?.revision, amount: costing.kind === "priced" ? costing.amount : undefined };
  };
  return { cost, usage, detail: { tier, region, steps: steps?.map(charged) } };
}

function costFor(metered: Metered, { price, others }: CallPrices, { hold, ownServer }: ChargeOptions): Cost {
  if (metered.reported !== undefined) return { state: "settled", amount: metered.reported };
  if (price === undefined && others === undefined) {
    return { state: "unknown", reason: "unpriced-model", floor: ZERO, stillHeld: hold };
  }
  const costing = costOf(metered, price, { ownServer, termsOf: others && ((model) => others.get(model)) });
  if (costing.kind === "priced") return { state: "estimated", amount: costing.amount };
  const { rate, floor, ceiling } = costing;
  if (rate !== "step") return { state: "unknown", reason: `no-${rate}-rate`, floor, stillHeld: ceiling };
  return { state: "unknown", reason: "unpriced-model", floor, stillHeld: ceiling > hold ? ceiling : hold };
}
