import { priceFromCheck } from "@throttle/experiments";
import { type Price, revisionOf, type Terms, termsSchema } from "@throttle/pricing";
import * as z from "zod";
import { allPrices } from "../context/all-prices.ts";
import { type Context, kebab } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { checkWithId, readChecks } from "../measuring/read-history.ts";
import { priceDocument, renderNewPrice, renderPrice, renderPrices } from "../render/prices.ts";

const typed = z.string().optional();
const RATES = { input: typed, output: typed, cacheRead: typed, cacheWrite5m: typed, cacheWrite1h: typed };
const LIMITS = { maxOutput: typed, contextWindow: typed, publisher: typed, family: typed };

export async function setPrice(context: Context): Promise<number> {
  const [model = ""] = context.args;
  const { settings } = context;
  if (model.trim() === "") throw new UsageError("The model's name is empty. Give it as callers send it.");
  if (settings?.sections.prices?.some((price) => price.model === model)) {
    throw new UsageError(
      `${settings.where(["prices", model])} sets this price, and the file wins. Change it there, or remove it.`,
    );
  }
  const { fromCheck } = context.flags(z.object({ fromCheck: z.union([z.string(), z.literal(true)]).optional() }));
  const price = fromCheck === undefined ? typedPrice(context, model) : await measuredPrice(context, model, fromCheck);
  await (await context.ledger()).prices.set(price);
  return context.terminal.print(priceDocument(price), () => renderNewPrice(price));
}

export async function listPrices(context: Context): Promise<number> {
  const prices = await allPrices(context);
  return context.terminal.print(prices.map(priceDocument), () => renderPrices(prices));
}

export async function showPrice(context: Context): Promise<number> {
  const [name = ""] = context.args;
  const listed = (await allPrices(context)).find(({ model, revision }) => model === name || revision === name);
  const price = listed ?? (await (await context.ledger()).prices.revision(name));
  if (price) return context.terminal.print(priceDocument(price), () => renderPrice(price));
  return context.terminal.fail(
    `"${name}" has no price. Add one with "throttle prices set", or see "throttle prices list".`,
    1,
  );
}

function typedPrice(context: Context, model: string): Price {
  const flags = context.flags(z.object({ ...RATES, ...LIMITS }));
  if (flags.input === undefined || flags.output === undefined) {
    throw new UsageError("Give --from-check, or both --input and --output in dollars per million tokens.");
  }
  return revisionOf(model, termsOf(flags), { source: "typed" });
}

async function measuredPrice(context: Context, model: string, id: string | true): Promise<Price> {
  const rate = Object.keys(RATES).find((key) => context.isGiven(key));
  if (rate) throw new UsageError(`--from-check sets the rates itself. Leave out --${kebab(rate)}.`);
  const limits = termsOf({ ...context.flags(z.object(LIMITS)), input: "0", output: "0" });
  const checks = await readChecks(context);
  const check = id === true ? checks.findLast((each) => each.model === model) : checkWithId(checks, id);
  if (check) return priceFromCheck(model, check, limits);
  const latest = checks.at(-1);
  const other =
    latest && ` The latest is of "${latest.model}"; to use it for this name, pass --from-check ${latest.id}.`;
  throw new UsageError(`There is no check of "${model}". Run "throttle check" on it first.${other ?? ""}`);
}

function termsOf(flags: Record<string, string | undefined>): Terms {
  const written = Object.fromEntries(Object.entries(flags).map(([key, value]) => [kebab(key), value]));
  const { data, error } = termsSchema.safeParse(written);
  if (error) throw new UsageError(`--${String(error.issues[0]?.path[0])} ${error.issues[0]?.message}.`);
  return data;
}
