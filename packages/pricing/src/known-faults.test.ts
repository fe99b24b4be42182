import { expect, test } from "vitest";
import { costOf, noUsage, quote, termsSchema } from "./index.ts";

const FLAT = { input: "3", output: "15", "cache-read": "0.3", "cache-write-5m": "3.75", "cache-write-1h": "6" };
const LONG = { input: "6", output: "15", "cache-read": "0.6", "cache-write-5m": "7.5", "cache-write-1h": "12" };
const flat = termsSchema.parse({ ...FLAT, tiers: { priority: "2", batch: "0.5" } });
const tiered = termsSchema.parse({ ...FLAT, "long-context": { above: "200000", ...LONG } });
const cost = (terms, counts, served = {}) => costOf({ usage: { ...noUsage(), ...counts }, ...served }, terms);
const micros = (amount) => ({ kind: "priced", amount: BigInt(amount) * 1000n });

test("one-hour writes have a long-context rate", () => {
  expect(cost(tiered, { cacheWrite1h: 250_000 })).toEqual(micros(3_000_000));
});

test("cache reads count towards a long context, and take its rate", () => {
  expect(cost(tiered, { inputUncached: 10_000, cacheRead: 240_000 })).toEqual(micros(204_000));
});

test("a long context begins one token past its threshold", () => {
  expect(cost(tiered, { inputUncached: 200_000 })).toEqual(micros(600_000));
  expect(cost(tiered, { inputUncached: 200_001 })).toEqual(micros(1_200_006));
});

test("a flat-priced model has no surcharge", () => {
  expect(cost(flat, { inputUncached: 300_000 })).toEqual(micros(900_000));
});

test("the tier that was asked for is held, and the one that served is charged", () => {
  expect(
    quote({ maxInputTokens: 1000, outputCap: 0, answers: 1, cacheWrites: "none", tier: "priority" }, flat).worstCase,
  ).toBe(6_000_000n);
  expect(cost(flat, { inputUncached: 1000 })).toEqual(micros(3000));
  expect(cost(flat, { inputUncached: 1000 }, { tier: "priority" })).toEqual(micros(6000));
});

test("a batch costs half", () => {
  expect(cost(flat, { inputUncached: 1000, output: 100 }, { tier: "batch" })).toEqual(micros(2250));
});

test.each([
  ["tier-priority", {}, { tier: "priority" }, 0n, 7_500_000n],
  ["region-eu", {}, { region: "eu" }, 0n, 3_600_000n],
  ["web-search", { webSearches: 2 }, {}, 3_000_000n, 73_000_000n],
  ["input-audio", { inputAudio: 100 }, {}, 2_700_000n, 19_800_000n],
  ["tool", { unpricedTools: 1 }, {}, 3_000_000n, 253_000_000n],
])("with no %s rate, the cost is unknown and bounded", (rate, counts, served, floor, ceiling) => {
  expect(cost(tiered, { inputUncached: 1000, ...counts }, served)).toEqual({
    kind: "missing-rate",
    rate,
    floor,
    ceiling,
  });
});

test("a tier with no long-context rates is unknown for a long prompt, not charged at its short ones", () => {
  const long = { above: "200000", input: "6", output: "30" };
  const terms = termsSchema.parse({
    input: "3",
    output: "15",
    "long-context": long,
    tiers: { priority: { input: "6", output: "30" } },
  });
  const kindAt = (inputUncached) => costOf({ usage: { ...noUsage(), inputUncached }, tier: "priority" }, terms).kind;
  expect([kindAt(200_000), kindAt(200_001)]).toEqual(["priced", "missing-rate"]);
});
