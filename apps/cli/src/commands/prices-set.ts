import { priceFromCheck } from "@throttle/experiments";
import { amended, type Price, revisionOf, type Terms, type WrittenChanges } from "@throttle/pricing";
import * as z from "zod";
import { priceBook } from "../context/all-prices.ts";
import { type Context, kebab } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { text } from "../context/values.ts";
import { checkToPriceBy, checkWithId, findChecks } from "../measuring/read-history.ts";
import { findPrice } from "../pricing/find-price.ts";
import { COST_FLAGS, changesIn, termsOf } from "../pricing/price-flags.ts";
import { priceDocument, renderNewPrice } from "../render/prices.ts";

const sourceFlags = z.object({
  fromCheck: z.union([z.string(), z.literal(true)]).optional(),
  like: text.optional(),
  provider: z.string().toLowerCase().optional(),
});

export async function setPrice(context: Context): Promise<number> {
  const model = modelNotInFile(context);
  const { fromCheck, like, provider } = context.flags(sourceFlags);
  if (like === undefined && context.isGiven("provider")) {
    throw new UsageError(
      "--provider chooses the list price that --like copies. Your own price applies at every provider.",
    );
  }
  let price: Price;
  if (fromCheck !== undefined) price = await measuredPrice(context, model, fromCheck);
  else if (like !== undefined) price = await copiedPrice(context, model, like, provider);
  else price = typedPrice(context, model);
  await (await context.ledger()).prices.set(price);
  return context.terminal.print(priceDocument(price), () => renderNewPrice(price));
}

export async function unsetPrice(context: Context): Promise<number> {
  const model = modelNotInFile(context);
  const prices = await priceBook(context);
  if (!(await prices.unset(model))) {
    return context.terminal.fail(`No price was set for "${model}". "throttle prices list" shows those that were.`, 1);
  }
  const listed = (await prices.listed((name) => name === model.toLowerCase())).length > 0;
  const now = listed ? "takes its provider's list price again" : "has no price now";
  return context.terminal.print({ model, listed }, () => `${model} ${now}. Past costs stay as they are.`);
}

function modelNotInFile({ args: [model = ""], settings }: Context): string {
  if (model.trim() === "") throw new UsageError("The model's name is empty. Give it as callers send it.");
  if (settings?.sections.prices?.some((price) => price.model === model)) {
    throw new UsageError(
      `${settings.where(["prices", model])} sets this price, and the file wins. Change it there, or remove it.`,
    );
  }
  return model;
}

function typedPrice(context: Context, model: string): Price {
  const changes = changesIn(context);
  const { input, output } = changes;
  if (input === undefined || output === undefined) {
    throw new UsageError("Give --like, --from-check, or both --input and --output in dollars per million tokens.");
  }
  return revisionOf(model, changed(termsOf({ input, output }), changes), { source: "typed" });
}

async function copiedPrice(context: Context, model: string, like: string, provider?: string): Promise<Price> {
  const changes = changesIn(context);
  const prices = await priceBook(context);
  const found = await findPrice(prices, like, { provider }, model);
  if (found.kind === "missing") throw new UsageError(`--like ${found.problem}`);
  const terms = changed(found.price, changes);
  // The copy names the revision, which must stay explainable.
  const old = await prices.keep(found.price);
  const ratesDiffer = Object.entries(terms.rates).some(([name, rate]) => rate !== old.rates[name as "input"]);
  if (ratesDiffer && (old.tiers?.size || old.longContext)) {
    context.terminal.note("The copied tier and long-context rates follow yours in proportion. Check them.");
  }
  if (old.provenance.source === "list") {
    context.terminal.note(
      `This copies the list price of this moment, for every provider. It will not follow later changes or hours of the day. To undo it: throttle prices unset ${model}`,
    );
  }
  return revisionOf(model, terms, { source: "typed", like: old.revision });
}

function changed(old: Terms, changes: WrittenChanges): Terms {
  const long = changes["long-context"];
  if (long && !old.longContext && (!long.above || !long.input || !long.output)) {
    throw new UsageError(
      "A new long context needs its start and two rates, as in --long-context 200000 --long-rate input=6 --long-rate output=22.5.",
    );
  }
  const terms = termsOf(amended(old, changes));
  // Left in place, a copied fee per prompt would be charged in place of the one that was asked for.
  if (changes["web-search"] && !changes["grounded-prompt"]) delete terms.fees?.groundedPrompt;
  return terms;
}

async function measuredPrice(context: Context, model: string, id: string | true): Promise<Price> {
  const rate = [...COST_FLAGS, "like"].find((key) => context.isGiven(key));
  if (rate) throw new UsageError(`--from-check sets the rates itself. Leave out --${kebab(rate)}.`);
  const { "max-output": maxOutput, "context-window": window, publisher, family } = changesIn(context);
  const limits = termsOf({
    input: "0",
    output: "0",
    "max-output": maxOutput,
    "context-window": window,
    publisher,
    family,
  });
  const check = id === true ? checkToPriceBy(context, model) : checkWithId(context, id);
  if (check) return priceFromCheck(model, check, limits);
  const [latest] = findChecks(context, { limit: 1 });
  const other =
    latest && ` The latest is of "${latest.model}"; to use it for this name, pass --from-check ${latest.id}.`;
  throw new UsageError(`There is no check of "${model}". Run "throttle check" on it first.${other ?? ""}`);
}
