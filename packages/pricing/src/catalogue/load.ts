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
  const [{ readGenaiPrices }, { readAwsPriceList }, catalogue] = await Promise.all([
    import("./sources/genai-prices.ts"),
    import("./sources/aws-price-list.ts"),
    loadCatalogue(),
  ]);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return {
      kind: "invalid",
      problem: "is not JSON, or is cut short. Give genai-prices' data.json or an AWS offer file",
    };
  }
  if (Array.isArray(json)) return readGenaiPrices(json, `genai-prices (${name})`, catalogue.capabilities);
  if (typeof json === "object" && json !== null && "offerCode" in json) return readAwsPriceList(json, catalogue);
  return { kind: "invalid", problem: "is neither genai-prices' data.json nor an offer file of the AWS Price List" };
}
