import { expect, test } from "vitest";
import { awsOffer, marketplaceRows } from "../../../../../fixtures/support/aws-offer.ts";
import { loadCatalogue, readPriceList } from "../../index.ts";
import { readAwsPriceList } from "./aws-price-list.ts";

const catalogue = await loadCatalogue();
const direct = (rows) => readAwsPriceList(awsOffer("AmazonBedrock", rows), catalogue).list;
const marketplace = (...args) =>
  readAwsPriceList(awsOffer("AmazonBedrockFoundationModels", marketplaceRows(...args)), catalogue).list;
const listingsOf = ({ listings }, name) => listings.filter(({ names }) => names.includes(name));
const termsOf = (list, name) => listingsOf(list, name)[0].periods[0].terms;
const PLAIN = { InputTokenCount: "3.0000000000", OutputTokenCount: "15.0000000000" };

test("prices per thousand become exact prices per million, by region, tier and profile", () => {
  const model = "Nova 2.0 Lite";
  const list = direct([
    ["USE1-Nova2.0Lite-input-tokens", "0.0003300000", { model }],
    ["USE1-Nova2.0Lite-output-tokens", "0.0027500000", { model }],
    ["USE1-Nova2.0Lite-cache-read-input-token-count", "0.0000825000", { model }],
    ["USE1-Nova2.0Lite-cache-write-input-token-count", "0.0000000000", { model }],
    ["USE1-Nova2.0Lite-input-tokens-priority", "0.0005775000", { model }],
    ["USE1-Nova2.0Lite-output-tokens-priority", "0.0048125000", { model }],
    ["USE1-Nova2.0Lite-input-tokens-flex", "0.0001650000", { model }],
    ["USE1-Nova2.0Lite-input-tokens-custom-model", "0.009", { model }],
    ["USE1-Nova2.0Lite-input-tokens-cross-region-global", "0.0003", { model }],
    ["USE1-Nova2.0Lite-output-tokens-cross-region-global", "0.0025", { model }],
    ["EU-Nova2.0Lite-input-tokens", "0.000374", { regionCode: "eu-west-1" }],
    ["EU-Nova2.0Lite-output-tokens", "0.003157", { regionCode: "eu-west-1", effectiveDate: "2026-12-05T00:00:00Z" }],
  ]);
  expect(listingsOf(list, "amazon.nova-2-lite-v1:0").map(({ region, periods }) => [region, ...periods])).toEqual([
    [
      "us-east-1",
      {
        from: "2026-12-01",
        terms: {
          input: "0.33",
          output: "2.75",
          "cache-read": "0.0825",
          "cache-write-5m": "0.00",
          tiers: { priority: { input: "0.5775", output: "4.8125" } },
        },
      },
    ],
    ["eu-west-1", { from: "2026-12-05", terms: { input: "0.374", output: "3.157" } }],
  ]);
  expect(termsOf(list, "global.amazon.nova-2-lite-v1:0")).toEqual({ input: "0.30", output: "2.50" });
});

test("the Marketplace's older words are read, with the maker's long-context threshold", () => {
  const list = marketplace("Claude Sonnet 4.5", {
    InputTokenCount_Global: "3",
    OutputTokenCount_Global: "15",
    CacheReadInputTokenCount_Global: "0.3",
    CacheWriteInputTokenCount_Global: "3.75",
    CacheWrite1hInputTokenCount_Global: "6",
    InputTokenCount_LCtx_Global: "6",
    OutputTokenCount_LCtx_Global: "22.5",
    InputTokenCount_Global_Batch: "1.5",
    OutputTokenCount_Global_Batch: "7.5",
    Reserved_1Month_InputTPM_Global: "0.18",
  });
  // Batch is left out, as the file has no long-context rates for it.
  expect(termsOf(list, "global.anthropic.claude-sonnet-4-5-20250929-v1:0")).toEqual({
    ...{ input: "3.00", output: "15.00", "cache-read": "0.30", "cache-write-5m": "3.75", "cache-write-1h": "6.00" },
    "long-context": { above: "200000", input: "6.00", output: "22.50" },
  });
  expect([list.listings.length, list.skipped.length]).toEqual([1, 1]);
});

test("its newer words are read", () => {
  const list = marketplace("Claude Opus 5", {
    input_tokens_standard: "5.5",
    output_tokens_standard: "27.5",
    cache_write_tokens_1h_standard: "11",
    input_tokens_batch: "2.75",
    output_tokens_batch: "13.75",
    input_tokens_long_ctx_standard: "5.5",
  });
  expect(termsOf(list, "us.anthropic.claude-opus-5")).toEqual({
    ...{ input: "5.50", output: "27.50", "cache-write-1h": "11.00" },
    tiers: { batch: { input: "2.75", output: "13.75" } },
  });
  expect(listingsOf(list, "us.anthropic.claude-opus-5-5")).toEqual([]);
});

test.each([
  ["Claude 3.5 Sonnet", "anthropic.claude-3-5-sonnet-20240620-v1:0", "anthropic.claude-3-5-sonnet-20241022-v2:0"],
  ["Claude 3.5 Sonnet v2", "anthropic.claude-3-5-sonnet-20241022-v2:0", "anthropic.claude-3-5-sonnet-20240620-v1:0"],
  ["Claude Opus 4", "anthropic.claude-opus-4-20250514-v1:0", "anthropic.claude-opus-4-1-20250805-v1:0"],
  ["Llama 3.1 8B", "meta.llama3-1-8b-instruct-v1:0", "meta.llama3-8b-instruct-v1:0"],
  ["GPT OSS 120B", "openai.gpt-oss-120b-1:0", "openai.gpt-oss-safeguard-120b"],
])("%s is %s, and not %s", (label, id, other) => {
  const list = marketplace(label, PLAIN);
  expect([listingsOf(list, id).length, listingsOf(list, other).length]).toEqual([1, 0]);
});

test("the OpenAI-compatible endpoint's price is taken only when there is no other", () => {
  const rows = (code, usd) => ["input", "output"].map((kind) => [`USE1-${code}-${kind}-tokens`, usd]);
  const list = direct([
    ...rows("gpt-oss-20b", "0.001"),
    ...rows("openai.gpt-oss-20b-mantle", "0.002"),
    ...rows("google.gemma-4-31b-mantle", "0.003"),
  ]);
  expect([termsOf(list, "openai.gpt-oss-20b-1:0").input, termsOf(list, "google.gemma-4-31b").input]).toEqual([
    "1.00",
    "3.00",
  ]);
});

test.each([
  ["no model id is known", "Claude Ballad 9", PLAIN],
  ["fits several model ids", "Claude Opus 4", PLAIN, { model: "Claude Opus 4.1" }],
  ["lacks a token rate", "Claude Opus 4", { InputTokenCount: "3" }],
  ["two prices", "Claude Opus 4", { ...PLAIN, input_tokens_standard: "4" }],
  ["per 1K or 1M", "Claude Opus 4", PLAIN, { unit: "Units" }],
  ["where its long-context rates begin", "Claude Opus 4", { ...PLAIN, InputTokenCount_LCtx: "6" }],
  ["lacks its long-context rates", "Claude Haiku 5.5", PLAIN],
  [
    "not for on-demand tokens",
    "Claude Opus 4",
    { InputTokenCount_LatencyOptimized: "4", OutputTokenCount_LatencyOptimized: "4" },
  ],
  ["over $100,000", "Claude Opus 4", { ...PLAIN, InputTokenCount: "100001" }],
])("nothing is guessed: %s", (why, ...offer) => {
  expect(marketplace(...offer)).toMatchObject({ listings: [], skipped: [{ why: expect.stringContaining(why) }] });
});

test("a unit that only the description explains is read", () => {
  const list = marketplace("Claude Opus 4", PLAIN, {
    unit: "Units",
    description: "usage|us-east-1|Million Input Tokens",
  });
  expect(list.listings[0].periods[0].terms.input).toBe("3.00");
});

test.each([
  [awsOffer("AmazonEC2", []), "must be AmazonBedrock"],
  [awsOffer("AmazonBedrock", [["USE1-NovaPro-input-tokens", "-1"]]), "is not a price"],
  [awsOffer("AmazonBedrock", [["CNN1-NovaPro-input-tokens", undefined]]), "Only US dollars"],
  [{ offerCode: "AmazonBedrock", version: "1" }, "at products"],
])("a bad file is refused whole: %#", async (offer, cause) => {
  expect((await readPriceList(JSON.stringify(offer), "test")).problem).toContain(cause);
});
