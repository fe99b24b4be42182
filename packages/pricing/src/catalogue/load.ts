import { type BundledPrices, Catalogue } from "./catalogue.ts";
import type { CapabilityTable, ReadPriceList } from "./listing.ts";

let loading: Promise<Catalogue> | undefined;

/** The data is large, so it is read only when a list price is first needed. */
export function loadCatalogue(): Promise<Catalogue> {
  loading ??= Promise.all([import("../../data/prices.json"), import("../../data/capabilities.json")]).then(
    ([prices, capabilities]) =>
      new Catalogue(prices.default as unknown as BundledPrices, capabilities.default.models as CapabilityTable),
  );
  return loading;
}

/** Reads the JSON of genai-prices or of the AWS Price List. `name` says where it came from. */
export async function readPriceList(text: string, name: string): Promise<ReadPriceList> {
  const read = await readJson(text, name);
  const cure = "Give a whole, unchanged copy of genai-prices' data.json or of an AWS offer file for Bedrock";
  if (read.kind === "invalid") return { kind: "invalid", problem: `${read.problem}. ${cure}` };
  if (read.list.listings.length > 0) return read;
  const [first] = read.list.skipped;
  const why = first ? ` (${JSON.stringify(first.entry)}: ${first.why})` : "";
  return { kind: "invalid", problem: `has no price that can be used${why}. ${cure}` };
}

async function readJson(text: string, name: string): Promise<ReadPriceList> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { kind: "invalid", problem: "is not JSON, or is cut short" };
  }
  const catalogue = await loadCatalogue();
  if (Array.isArray(json)) {
    const { readGenaiPrices } = await import("./sources/genai-prices.ts");
    return readGenaiPrices(json, `genai-prices (${name})`, catalogue.capabilities);
  }
  if (typeof json === "object" && json !== null && "offerCode" in json) {
    return (await import("./sources/aws-price-list.ts")).readAwsPriceList(json, catalogue);
  }
  return { kind: "invalid", problem: "is not a price list of a known kind" };
}
