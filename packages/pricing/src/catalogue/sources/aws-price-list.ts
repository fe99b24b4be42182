import { termsSchema, type WrittenTariff, type WrittenTerms } from "../../terms-schema.ts";
import type { Catalogue } from "../catalogue.ts";
import type { Listing, PriceList, ReadPriceList } from "../listing.ts";
import { EMBEDDERS } from "../model-ids.ts";
import { type Meter, perMillionOf, productOf } from "./aws-meter.ts";
import { type AwsModel, awsModels } from "./aws-models.ts";
import { offerSchema } from "./aws-schema.ts";

interface Row extends Meter {
  entry: string;
  region: string;
  mantle: boolean;
  from: string;
  /** Per million tokens. Undefined when it has another unit, or several prices. */
  usd: string | undefined;
}

const provider = "bedrock";

/** Gives a listing for each model in each region, and another for its global profile. */
export function readAwsPriceList(json: object, catalogue: Catalogue): ReadPriceList {
  const { data: offer, error } = offerSchema.safeParse(json);
  if (error) {
    const { path = [], message } = error.issues[0] ?? {};
    return { kind: "invalid", problem: `is not a valid Bedrock offer file at ${path.join(".")}: ${message}` };
  }
  const skipped = new Map<string, PriceList["skipped"][number]>();
  const skip = (entry: string, why: string): void => void skipped.set(`${entry} ${why}`, { provider, entry, why });
  const modelsFor = awsModels(catalogue);
  const rowsByModel = new Map<AwsModel, Row[]>();
  for (const [sku, { attributes }] of Object.entries(offer.products)) {
    const { labels = [], mantle = false, meter } = productOf(attributes) ?? {};
    const [entry = attributes.usagetype.replace(/^[A-Z\d]+-/, "")] = labels;
    const [model, another] = modelsFor(labels);
    const region = attributes.regionCode;
    if (meter === undefined) skip(entry, "one of its charges is not for on-demand tokens");
    else if (model === undefined) skip(entry, "no model id is known for its name");
    else if (another !== undefined) skip(entry, "its name fits several model ids");
    else if (!region) skip(entry, "it names no region");
    else {
      const rows = rowsByModel.get(model) ?? [];
      rowsByModel.set(model, rows);
      for (const { effectiveDate, priceDimensions } of Object.values(offer.terms.OnDemand[sku] ?? {})) {
        const prices = Object.values(priceDimensions).map(perMillionOf);
        const usd = new Set(prices).size === 1 ? prices[0] : undefined;
        rows.push({ ...meter, entry, region, mantle, usd, from: new Date(effectiveDate).toISOString().slice(0, 10) });
      }
    }
  }
  const listings: Listing[] = [];
  for (const [model, all] of rowsByModel) {
    for (const rows of byPlace(all)) {
      const listing = listingOf(model, rows);
      if (typeof listing === "string") skip(rows[0].entry, listing);
      else listings.push(listing);
    }
  }
  const origin = `AWS Price List ${offer.offerCode} ${offer.version}`;
  return { kind: "prices", list: { origin, listings, skipped: [...skipped.values()] } };
}

function byPlace(rows: readonly Row[]): [Row, ...Row[]][] {
  const places = new Map<string, [Row, ...Row[]]>();
  // The other endpoint's prices are taken only for a model that is sold nowhere else.
  for (const row of rows.some(({ mantle }) => !mantle) ? rows.filter(({ mantle }) => !mantle) : rows) {
    const place = `${row.region} ${row.global}`;
    places.set(place, [row, ...(places.get(place) ?? [])]);
  }
  return [...places.values()];
}

/** Or why there can be none. */
function listingOf(model: AwsModel, rows: [Row, ...Row[]]): Listing | string {
  const [{ entry, region, global }] = rows;
  const names = model.names.filter((name) => name.startsWith("global.") === global);
  if (names.length === 0) return `no ${global ? "global" : "regional"} id is known for it`;
  const terms = termsOf(model, rows);
  if (typeof terms === "string") return terms;
  const [issue] = termsSchema.safeParse(terms).error?.issues ?? [];
  if (issue) return `its ${issue.path.join(".")} ${issue.message}`;
  const from = rows.map((row) => row.from).reduce((latest, day) => (day > latest ? day : latest));
  return { provider, entry, names, region, periods: [{ from, terms }] };
}

function termsOf({ names, longAbove, needsLong }: AwsModel, rows: readonly Row[]): WrittenTerms | string {
  const twin = (row: Row, long = row.long): Row | undefined =>
    rows.find((each) => each.rate === row.rate && each.tier === row.tier && each.long === long);
  if (rows.some(({ usd }) => usd === undefined)) return "one of its rates is not a single price per 1K or 1M tokens";
  if (rows.some((row) => twin(row)?.usd !== row.usd)) return "the file gives it two prices for the same tokens";

  const ratesOf = (tier: string, long: boolean): WrittenTariff | undefined => {
    const own = rows.filter((row) => row.tier === tier && row.long === long);
    // Sorted, so that the order of the file makes no change.
    const rates = Object.fromEntries(own.map(({ rate, usd }) => [rate, usd]).sort());
    const output = rates.output ?? (names.some((name) => EMBEDDERS.test(name)) ? "0" : undefined);
    return rates.input === undefined || output === undefined ? undefined : { ...rates, output };
  };
  const surcharged = rows.some((row) => row.long && row.tier === "standard" && twin(row, false)?.usd !== row.usd);
  if (surcharged && longAbove === undefined) return "the file does not say where its long-context rates begin";
  if (needsLong && !rows.some(({ long }) => long)) return "the file lacks its long-context rates";

  const tariffOf = (tier: string): WrittenTariff | undefined => {
    const [rates, long] = [ratesOf(tier, false), ratesOf(tier, true)];
    return surcharged ? rates && long && { ...rates, "long-context": { above: String(longAbove), ...long } } : rates;
  };
  const standard = tariffOf("standard");
  if (standard === undefined) return "it lacks a token rate";
  const tiers = [...new Set(rows.map(({ tier }) => tier))]
    .sort()
    .map((tier) => [tier, tariffOf(tier)])
    .filter(([tier, tariff]) => tier !== "standard" && tariff);
  return { ...standard, tiers: tiers.length > 0 ? Object.fromEntries(tiers) : undefined };
}
