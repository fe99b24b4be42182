import { waitForUpdate } from "@pydantic/genai-prices";
import capabilities from "../data/capabilities.json";
import { devDependencies } from "../package.json";
import type { BundledPrices } from "../src/catalogue/catalogue.ts";
import type { CapabilityTable } from "../src/catalogue/listing.ts";
import { providerId, readGenaiPrices } from "../src/catalogue/sources/genai-prices.ts";

/** When each version that has been pinned was published. */
const PUBLISHED: Record<string, string> = { "0.1.13": "2026-10-15" };

/** The text of data/prices.json, from the pinned genai-prices. A model has one line, so that a change reads well. */
export async function bundledPrices(): Promise<string> {
  const pinned = devDependencies["@pydantic/genai-prices"];
  const published = PUBLISHED[pinned];
  if (published === undefined) throw new Error(`Add the day on which genai-prices ${pinned} was published.`);
  const data = (await waitForUpdate()) ?? [];
  const read = readGenaiPrices(data, `genai-prices ${pinned}`, capabilities.models as CapabilityTable);
  if (read.kind === "invalid") throw new Error(`genai-prices ${read.problem}.`);
  const { origin, listings } = read.list;
  const providers: BundledPrices["providers"] = data.map(({ id, api_pattern, fallback_model_providers }) => ({
    id: providerId(id),
    urls: api_pattern,
    fallback: fallback_model_providers?.map(providerId),
  }));
  const lines = (entries: object[]): string => `[\n${entries.map((entry) => JSON.stringify(entry)).join(",\n")}\n]`;
  const head = JSON.stringify({ version: 1, origin, published }).slice(0, -1);
  return `${head},\n"providers":${lines(providers)},\n"listings":${lines(listings)}}\n`;
}
