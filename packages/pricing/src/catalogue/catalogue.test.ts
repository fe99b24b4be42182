import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundledPrices } from "../../scripts/bundled-prices.ts";
import { costOf, loadCatalogue, noUsage, termsSchema, termsToWritten, toDecimal } from "../index.ts";
import { periodAt } from "./period-at.ts";

const catalogue = await loadCatalogue();
const NOW = "2027-01-02T12:00Z";
const price = (provider, model, at = NOW, url = undefined) =>
  catalogue.priceOf(model, { provider, url }, Date.parse(at));
const written = (...args) => termsToWritten(price(...args));

test("the bundled prices are what the pinned genai-prices gives", async () => {
  const committed = readFileSync(new URL("../../data/prices.json", import.meta.url), "utf8");
  expect(committed.split("\n"), "Run npm run catalogue").toEqual((await bundledPrices()).split("\n"));
});

test("every model's capabilities are valid terms of a provider that has prices", () => {
  for (const [provider, models] of Object.entries(catalogue.capabilities)) {
    expect(catalogue.providers([]).has(provider), provider).toBe(true);
    for (const [name, capabilities] of Object.entries(models)) {
      const terms = termsSchema.parse(termsToWritten({ rates: { input: 0n, output: 0n }, ...capabilities }));
      expect([name, terms]).toMatchObject([name.toLowerCase(), capabilities]);
    }
  }
});

test.each([
  ["anthropic", "claude-sonnet-4-5-20250929", "3.00"],
  ["anthropic", "claude-3-5-sonnet-20240620", "3.00"],
  ["anthropic", "claude-sonnet-4-20250514", "3.00"],
  ["anthropic", "claude-opus-4-1-20250805", "15.00"],
  ["anthropic", "Claude-Opus-4-5-20251101", "5.00"],
  ["openai", "gpt-5-nano-2025-08-07", "0.05"],
  ["openai", "gpt-4o-2024-05-13", "5.00"],
  ["openai", "gpt-4o-2024-08-06", "2.50"],
  ["openai", "text-embedding-ada-002-v2", "0.10"],
  ["google", "gemini-2.5-pro-preview-05-06", "1.25"],
  ["bedrock", "us.amazon.nova-2-lite-v1:0", "0.33"],
  ["bedrock", "global.amazon.nova-2-lite-v1:0", "0.30"],
  ["bedrock", "anthropic.claude-3-5-sonnet-20240620-v1:0", "3.00"],
  ["bedrock", "eu.anthropic.claude-opus-4-5-20251101-v1:0", "5.50"],
  ["bedrock", "global.anthropic.claude-opus-4-6-v1", "5.00"],
  ["bedrock", "openai.gpt-oss-120b-1:0", "0.15"],
  ["azure", "grok-4-1-fast-non-reasoning", "0.20"],
  ["proxy.example", "gpt-4o", "2.50"],
])("at %s, %s costs $%s in", (provider, model, input) => {
  expect(toDecimal(price(provider, model).rates.input)).toBe(input);
});

test.each([
  ["anthropic", "claude-sonnet-4-5-ultra"],
  ["anthropic", "claude-sonnet-4-5-20991231"],
  ["anthropic", "claude-sonnet-4-2025"],
  ["anthropic", "gpt-4o"],
  ["google", "gemini-3.8-flash-tts"],
  ["bedrock", "us-gov.anthropic.claude-sonnet-4-5-20250929-v1:0"],
  ["openrouter", "minimax/minimax-m2:free"],
  ["openai", "constructor"],
])("at %s, %s has no price", (provider, model) => {
  expect(price(provider, model)).toBeUndefined();
});

test("a provider is known by its URL, and a reseller has none of the maker's tiers", () => {
  expect(price("x", "llama-3.1-8b-instant", NOW, "https://api.groq.com/openai/v1").provenance.provider).toBe("groq");
  expect([price("openai", "gpt-5").tiers.has("flex"), price("azure", "gpt-5").tiers]).toEqual([true, undefined]);
});

test.each([
  ["anthropic", "claude-sonnet-4-6", 128_000, 1_000_000],
  ["bedrock", "apac.anthropic.claude-sonnet-4-20250514-v1:0", 64_000, 1_000_000],
  ["openai", "gpt-5.5", 128_000, 1_050_000],
  ["xai", "grok-4.3", undefined, 1_000_000],
  // One call embeds many inputs, each as long as the window.
  ["openai", "text-embedding-3-small", undefined, undefined],
])("at %s, %s is bounded by %s out and %s in all", (provider, model, maxOutput, contextWindow) => {
  const found = price(provider, model);
  expect([found.maxOutput, found.contextWindow]).toEqual([maxOutput, contextWindow]);
});

test("a price takes effect at the start of its UTC day, under a new revision", () => {
  const [before, after] = ["2026-03-12T23:59:59.999Z", "2026-03-13T00:00Z"].map((at) =>
    price("anthropic", "claude-opus-4-6", at),
  );
  expect([before.longContext.above, after.longContext, after.provenance.from]).toEqual([
    200_000,
    undefined,
    "2026-03-13",
  ]);
  expect(after.revision).not.toBe(before.revision);
});

test.each([
  ["2027-01-04T00:59:59Z", "0.15"],
  ["2027-01-04T01:00:00Z", "0.30"],
  ["2027-01-04T03:59:59Z", "0.30"],
  ["2027-01-04T04:00:00Z", "0.15"],
  ["2027-01-08T09:00:00Z", "0.30"],
  ["2027-01-02T02:00:00Z", "0.15"],
  ["2027-01-03T02:00:00Z", "0.15"],
  ["2026-08-14T02:00:00Z", "0.14"],
  ["2026-08-17T02:00:00Z", "0.44"],
  ["2026-08-17T05:00:00Z", "0.22"],
])("DeepSeek's peak hours: at %s its input costs $%s", (at, input) => {
  expect(written("deepseek", "deepseek-v4-flash", at).input).toBe(input);
});

test("hours may run past midnight", () => {
  const inside = (time) => periodAt([{ hours: "22:00-02:00" }], Date.parse(`2027-01-02T${time}Z`)) !== undefined;
  expect(["21:59", "22:00", "01:59", "02:00"].map(inside)).toEqual([false, true, true, false]);
});

test("regions and tiers that the source lacks are there for the models that have them", () => {
  expect(written("anthropic", "claude-opus-5")).toMatchObject({
    regions: { us: "1.10" },
    tiers: { fast: { input: "10.00" } },
  });
  expect(written("anthropic", "claude-opus-4-5").regions).toBeUndefined();
  expect([written("openai", "gpt-5.4").regions, written("openai", "gpt-5.2").regions]).toEqual([
    { eu: "1.10", us: "1.10" },
    undefined,
  ]);
  expect(written("google", "gemini-2.5-pro").tiers).toMatchObject({
    flex: { input: "0.625", "cache-read": "0.125", "input-audio": "0.625", "long-context": { output: "7.50" } },
    priority: { input: "2.25", "cache-read": "0.225" },
  });
  expect(written("google", "gemini-3.5-flash").tiers.flex["cache-read"]).toBe("0.08");
  expect(written("bedrock", "us.amazon.nova-pro-v1:0").tiers).toMatchObject({
    flex: { input: "0.40" },
    priority: { input: "1.40" },
  });
  expect(written("bedrock", "anthropic.claude-opus-4-7").tiers).toBeUndefined();
  expect(written("groq", "openai/gpt-oss-120b").tiers.flex.input).toBe("0.15");
});

test("Gemini 2.5 charges a prompt that searches once, and Gemini 3 each search", () => {
  const cost = (model) => costOf({ usage: { ...noUsage(), webSearches: 3 } }, price("google", model)).amount;
  expect([cost("gemini-2.5-flash"), cost("gemini-3.5-flash")]).toEqual([35_000_000n, 42_000_000n]);
});

test("Gemini's audio costs what text does, unless it has a rate of its own", () => {
  expect(written("google", "gemini-2.5-pro")).toMatchObject({
    "input-audio": "1.25",
    "long-context": { "cache-read-audio": "0.25" },
  });
  expect(written("google", "gemini-2.5-flash")["input-audio"]).toBe("1.00");
});

test.each([
  ["gpt-4o-2027-01-01", "gpt-4o"],
  ["claude-sonnet-4-5-ultra", "claude-sonnet-4-5"],
  ["claude-opus-5-6", "claude-opus-5-5"],
  ["gpt-6.3-astra", "gpt-6-astra"],
  ["gemini-4-flash", "gemini-3.8-flash"],
  ["gpt5.4", "gpt-5.4"],
  ["models/gemini-3.5-flash", "gemini-3.5-flash"],
  ["gemini-9", undefined],
  ["nope-1", undefined],
])("the name nearest to %s is %s", (name, nearest) => {
  expect(catalogue.nearest(name, { provider: "" })).toBe(nearest);
});
