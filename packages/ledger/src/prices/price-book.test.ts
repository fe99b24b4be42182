import { readFileSync } from "node:fs";
import { noUsage, readPriceList, revisionOf, termsSchema } from "@throttle/pricing";
import { expect, test } from "vitest";
import { awsOffer, marketplaceRows } from "../../../../fixtures/support/aws-offer.ts";
import { budget, contract, usd } from "../test-support/open-ledger.ts";
import { chargeFor, pricesForReply } from "./charge.ts";

const OPENAI = { provider: "openai" };
const { list } = await readPriceList(
  readFileSync(new URL("../../../../fixtures/prices/genai-prices.json", import.meta.url), "utf8"),
  "test",
);
const inputOf = async (finding) => (await finding)?.rates.input;

contract((open) => {
  test("the file wins over a set price, and that over the list, whose limits it takes but not its rates", async () => {
    const { prices } = (await open()).ledger;
    expect([await inputOf(prices.find("gpt-4o", OPENAI)), await prices.find("gpt-4o", undefined)]).toEqual([
      usd(2.5),
      undefined,
    ]);
    await prices.define("gpt-4o", { input: 1, output: 2 });
    const own = await prices.find("gpt-4o", OPENAI);
    expect([own.rates, own.tiers, own.maxOutput]).toEqual([{ input: usd(1), output: usd(2) }, undefined, 16_384]);
    prices.prefer([revisionOf("gpt-4o", termsSchema.parse({ input: "7", output: "7" }), { source: "file" })]);
    expect(await inputOf(prices.find("gpt-4o", OPENAI))).toBe(usd(7));
    prices.prefer([]);
    expect([await prices.unset("gpt-4o"), await prices.unset("gpt-4o")]).toEqual([true, false]);
    expect(await inputOf(prices.current("gpt-4o", OPENAI))).toBe(usd(2.5));
  });

  test("a second ledger sees a set and a sync at once, and its calls within a moment", async () => {
    const { ledger, database } = await open();
    const { prices } = (await open([], { database })).ledger;
    expect([await prices.current("m", OPENAI), await prices.current("gpt-next", OPENAI)]).toEqual([
      undefined,
      undefined,
    ]);
    await ledger.prices.define("m", { input: 1, output: 2 });
    await ledger.prices.sync(list);
    const both = (lookUp) => Promise.all(["m", "gpt-next"].map((model) => inputOf(prices[lookUp](model, OPENAI))));
    expect(await both("find")).toEqual([usd(1), usd(2)]);
    await expect.poll(() => both("current"), { timeout: 2000 }).toEqual([usd(1), usd(2)]);
  });

  test("a price change never rewrites a line, and its list revision can still be explained", async () => {
    const { ledger, record, database } = await open([budget("a", 1)]);
    const call = { budget: "a", model: "gpt-4", provider: "openai", maxTokens: { input: 1000, output: 0 } };
    const spend = async () => (await ledger.govern(call, ({ used }) => used({ input: 1000, output: 0 }))).id;
    const { revision } = await ledger.prices.find("gpt-4", OPENAI);
    const first = await spend();
    const line = await record(first);
    await ledger.prices.sync(list);
    const second = await spend();
    await ledger.prices.define("gpt-4", { input: 1, output: 1 });
    expect([await record(first), line.cost.amount, (await record(second)).cost.amount]).toEqual([
      line,
      usd(0.03),
      usd(0.025),
    ]);
    expect(Object.values(line)).toContain(revision);
    expect(await (await open([], { database })).ledger.prices.revision(revision)).toMatchObject({
      rates: { input: usd(30) },
      provenance: { source: "list", provider: "openai", origin: expect.stringMatching(/^genai-prices \d/) },
    });
  });

  test("a dry run writes nothing, and a second sync changes nothing", async () => {
    const { prices } = (await open()).ledger;
    const planned = await prices.sync(list, { dryRun: true });
    expect(planned.map(({ before, after }) => [before?.rates.input, after.rates.input])).toEqual([
      [usd(30), usd(25)],
      [undefined, usd(2)],
    ]);
    expect(await prices.find("gpt-next", OPENAI)).toBeUndefined();
    expect([await prices.sync(list), await prices.sync(list)]).toEqual([planned, []]);
  });

  test("a price that was synced before the bundled ones were published loses to them", async () => {
    const { ledger, setTime } = await open([], { at: "2026-01-01T00:00Z" });
    const both = () => Promise.all(["gpt-4", "gpt-next"].map((model) => inputOf(ledger.prices.find(model, OPENAI))));
    await ledger.prices.sync(list);
    setTime("2099-01-01T00:00Z");
    expect(await both()).toEqual([usd(30), usd(2)]);
    await ledger.prices.sync(list);
    expect(await both()).toEqual([usd(25), usd(2)]);
  });

  test("a region's price applies there, from its day", async () => {
    const { prices } = (await open()).ledger;
    const rows = marketplaceRows("Claude Opus 5", { InputTokenCount: "6", OutputTokenCount: "30" });
    await prices.sync(
      (await readPriceList(JSON.stringify(awsOffer("AmazonBedrockFoundationModels", rows)), "test")).list,
    );
    const at = (region, day) =>
      inputOf(prices.find("us.anthropic.claude-opus-5", { provider: "bedrock", region }, Date.parse(day)));
    expect([
      await at("us-east-1", "2026-12-01"),
      await at("us-east-1", "2026-11-30"),
      await at("us-west-2", "2026-12-01"),
    ]).toEqual([6, 5.5, 5.5].map(usd));
  });

  test("a list with more values than one statement can bind is stored whole", async () => {
    const { prices } = (await open()).ledger;
    const names = Array.from({ length: 12_000 }, (_, index) => `m${index}`);
    const listing = { provider: "big", entry: "m", names, periods: [{ terms: { input: "1", output: "1" } }] };
    await prices.sync({ origin: "test", listings: [listing], skipped: [] });
    expect(await inputOf(prices.find("m11999", { provider: "big" }))).toBe(usd(1));
  });

  test("a list price gives way to the served model's, and one's own does not", async () => {
    const { prices } = (await open()).ledger;
    const lookUp = (model) => prices.find(model, OPENAI);
    const charge = async (servedModel) => {
      const charged = await pricesForReply({ model: "gpt-4o", price: await lookUp("gpt-4o") }, { servedModel }, lookUp);
      return chargeFor({ usage: { ...noUsage(), inputUncached: 1_000_000 } }, charged, { hold: 0n }).cost.amount;
    };
    expect([await charge("gpt-4o-2024-05-13"), await charge("gpt-4o-2099-01-01")]).toEqual([usd(5), usd(2.5)]);
    await prices.define("gpt-4o", { input: 1, output: 1 });
    expect(await charge("gpt-4o-2024-05-13")).toBe(usd(1));
  });
});
