import { calcPrice, waitForUpdate } from "@pydantic/genai-prices";
import { expect, test } from "vitest";
import { costOf, inputTokens, loadCatalogue, noUsage, readPriceList } from "../../index.ts";
import { providerId } from "./genai-prices.ts";

const catalogue = await loadCatalogue();
const sourceIds = new Map((await waitForUpdate()).map(({ id }) => [providerId(id), id]));

const USAGES = [
  { inputUncached: 1234, output: 567 },
  { inputUncached: 200_000, output: 567, reasoning: 100 },
  { inputUncached: 300_001, output: 567 },
  { inputUncached: 1234, cacheRead: 290_000, output: 5 },
  { inputUncached: 12, cacheWrite5m: 3000 },
  { inputUncached: 12, cacheWrite5m: 3000, cacheWrite1h: 4000 },
  { inputUncached: 1234, inputAudio: 1000, output: 5 },
  { inputUncached: 1234, inputImage: 1000, output: 50, outputImage: 40 },
  { inputUncached: 12, output: 50, outputAudio: 40 },
  { inputUncached: 12, webSearches: 1 },
].map((counts) => ({ ...noUsage(), ...counts }));

function theirs(usage) {
  const counts = {
    input_tokens: inputTokens(usage),
    output_tokens: usage.output,
    output_reasoning_tokens: usage.reasoning,
    cache_read_tokens: usage.cacheRead,
    cache_write_tokens: usage.cacheWrite5m + usage.cacheWrite1h,
    cache_write_1h_tokens: usage.cacheWrite1h,
    input_audio_tokens: usage.inputAudio,
    input_image_tokens: usage.inputImage,
    output_audio_tokens: usage.outputAudio,
    output_image_tokens: usage.outputImage,
    web_searches: usage.webSearches,
  };
  return Object.fromEntries(Object.entries(counts).filter(([, count]) => count));
}

// The deliberate differences are left out: a missing rate is unknown where calcPrice takes the plain one or zero; it has
// none of the tiers and regions in additions.ts; it charges each search of a grounded prompt; and DeepSeek's peak hours
// apply there on weekends too.
test.each(["2027-01-04T02:00Z", "2026-11-02T20:00Z"])(
  "at %s every listed name costs what calcPrice says",
  { timeout: 120_000 },
  (at) => {
    const differences = [];
    let compared = 0;
    for (const price of catalogue.all(Date.parse(at), [], () => true)) {
      const { provider, entry } = price.provenance;
      const tiers = [...(price.tiers?.keys() ?? [])].filter((tier) => tier === "batch" || provider === "openai");
      for (const tier of [undefined, ...tiers]) {
        for (const usage of USAGES) {
          const ours = costOf({ usage, tier }, price);
          if (ours.kind !== "priced") continue;
          const priceContext = tier && (tier === "batch" ? { processing: tier } : { service_tier: tier });
          const other = calcPrice(theirs(usage), price.model, {
            providerId: sourceIds.get(provider),
            timestamp: new Date(at),
            priceContext,
          });
          compared++;
          if (other?.model.id !== entry || Math.abs(Number(ours.amount) - other.total_price * 1e9) > 1.01) {
            differences.push(
              `${provider} ${price.model} ${tier} ${JSON.stringify(theirs(usage))}: ${ours.amount} and ${other?.total_price}`,
            );
          }
        }
      }
    }
    expect(differences.slice(0, 10)).toEqual([]);
    expect(compared).toBeGreaterThan(12_000);
  },
);

const read = (models, id = "openai") => readPriceList(JSON.stringify([{ id, models }]), "test");
const model = (id, prices, rest = {}) => ({ id, match: { equals: id }, prices, ...rest });

test("the data's own figure wins over an addition", async () => {
  const price_variants = [{ when: { service_tier: "flex" }, prices: { input_mtok: 0.7 } }];
  const { list } = await read([model("m", { input_mtok: 1, output_mtok: 2 }, { price_variants })], "groq");
  expect(list.listings[0].periods[0].terms.tiers.flex).toEqual({ input: "0.7", output: "2" });
});

test("a model with no rates, or with a unit that is not metered, is skipped and not free", async () => {
  const { list } = await read([
    model("empty", {}),
    model("half", { input_mtok: 1 }),
    model("speech", { input_mtok: 1, output_mtok: 1, audio_hours: 1 }),
    model("fine", { input_mtok: 0.1 + 0.2, output_mtok: 1 }),
  ]);
  expect(list.skipped.map(({ entry }) => entry)).toEqual(["empty", "half", "speech"]);
  expect(list.listings).toMatchObject([{ names: ["fine"], periods: [{ terms: { input: "0.3" } }] }]);
});

test.each([
  [[model("m", { input_mtok: -1, output_mtok: 1 })], 'model "m", prices.0.prices.input_mtok'],
  [[model("m", { input_mtok: "3", output_mtok: 1 })], "is not a price"],
  [[model("m\0", { input_mtok: 1, output_mtok: 1 })], "is not text"],
  [[model("m", {}, { match: { regex: "(" } })], "match"],
  [[model("m", {})], "has no price that can be used"],
])("bad data is refused whole: %#", async (models, cause) => {
  expect((await read(models)).problem).toContain(cause);
});
