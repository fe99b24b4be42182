import type { Ledger } from "@throttle/ledger";
import { loadCatalogue, type Price } from "@throttle/pricing";
import { UsageError } from "../context/usage-error.ts";

type PriceBook = Ledger["prices"];
type Found = { kind: "found"; price: Price } | { kind: "missing"; problem: string };

export type PriceSeller = { provider?: string; region?: string };

const REVISION = /^(list|typed|file|check)-[\da-f]{12}$/;

/** A mistyped provider would otherwise be taken for an unknown host, which pays the model maker's price. */
export async function checkProvider(prices: PriceBook, provider: string | undefined): Promise<void> {
  if (provider === undefined) return;
  const known = [...(await prices.providers()).keys()];
  if (known.includes(provider)) return;
  throw new UsageError(`There are no list prices of provider "${provider}". Name one of ${known.join(", ")}.`);
}

/**
 * The price that a person means by a model's name or a revision. With no provider, that is the model maker's.
 * `toPrice` is the model that a hint offers to set.
 */
export async function findPrice(
  prices: PriceBook,
  name: string,
  { provider, region }: PriceSeller,
  toPrice: string = name,
): Promise<Found> {
  await checkProvider(prices, provider);
  const seller = { provider: provider ?? "", region };
  const price =
    (await prices.find(name, seller)) ?? (REVISION.test(name) ? await withRevision(prices, name) : undefined);
  if (price) return { kind: "found", price };

  const missing = (problem: string): Found => ({ kind: "missing", problem: `"${name}" ${problem}` });
  const elsewhere = await prices.listed((listed) => listed === name.toLowerCase());
  const [only, another] = elsewhere;
  if (only && !another && provider === undefined) return { kind: "found", price: only };
  if (only) return missingAmong(name, provider, elsewhere);
  if (REVISION.test(name)) return missing('is no revision in this ledger. Check --db, or see "throttle prices list".');
  const near = (await loadCatalogue()).nearest(name, seller);
  return missing(
    near === undefined
      ? 'has no price. Add one with "throttle prices set", or see "throttle prices list".'
      : `has no price. The nearest listed name is ${near}. If it costs the same: throttle prices set ${toPrice} --like ${near}${provider ? ` --provider ${provider}` : ""}`,
  );
}

/** A provider's price for a model that also has one of the user's own. */
export async function findListPrice(
  prices: PriceBook,
  name: string,
  { provider, region }: PriceSeller,
): Promise<Found> {
  const all = await prices.listed((listed) => listed === name.toLowerCase());
  const sold = (where: string | undefined): Price[] =>
    all.filter(
      ({ provenance: from }) =>
        from.source === "list" && from.region === where && from.provider === (provider ?? from.provider),
    );
  const [price, another] = sold(region).length > 0 ? sold(region) : sold(undefined);
  if (price && !another) return { kind: "found", price };
  if (all.length > 0) return missingAmong(name, provider, all);
  return { kind: "missing", problem: `"${name}" is your own model, and no provider lists it. Name an API's model.` };
}

function missingAmong(name: string, provider: string | undefined, listed: readonly Price[]): Found {
  const choices = listed.flatMap(({ provenance: from }) =>
    from.source === "list" ? `--provider ${from.provider}${from.region ? ` --region ${from.region}` : ""}` : [],
  );
  const has = provider ? `no price at ${provider}` : "several list prices";
  return { kind: "missing", problem: `"${name}" has ${has}. Choose one: ${choices.join(", ")}.` };
}

/** A revision is stored when a call first names it, so one of today's may not be yet. */
async function withRevision(prices: PriceBook, revision: string): Promise<Price | undefined> {
  const stored = await prices.revision(revision);
  if (stored) return stored;
  const current = revision.startsWith("list") ? await prices.listed(() => true) : await prices.own();
  return current.find((price) => price.revision === revision);
}
