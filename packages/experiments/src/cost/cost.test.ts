import { costOf } from "@throttle/pricing";
import { expect, test } from "vitest";
import { priceFromCheck } from "../index.ts";
import { aCheck, sample } from "../test-support/checks.ts";
import { prefillShare } from "./prefill-share.ts";

test("$3.60 an hour at 100 tokens a second is $10 per million", () => {
  const { usdPerMillion, totals } = aCheck(1000);
  expect(totals).toMatchObject({ costUsd: "0.005", inputTokens: 250, outputTokens: 500 });
  expect(usdPerMillion.output).toEqual({
    mean: expect.closeTo(10),
    low: expect.closeTo(9.9804, 4),
    high: expect.closeTo(10.0196, 4),
  });
  expect([usdPerMillion.input.mean, usdPerMillion.blended.mean]).toEqual([expect.closeTo(20), expect.closeTo(6.667)]);
});

test("a price splits the bill by time, and the check's own tokens cost the bill", () => {
  const price = priceFromCheck("m", aCheck(1000));
  expect([price.rates.input, price.rates.output].map((rate) => Number(rate) / 1e9)).toEqual([
    expect.closeTo(4),
    expect.closeTo(8),
  ]);
  const usage = { inputUncached: 200, cacheRead: 50, cacheWrite5m: 0, cacheWrite1h: 0, output: 500, reasoning: 0 };
  expect(costOf({ usage }, price).amount).toBe(5_000_000n);
  expect(price.provenance).toMatchObject({
    source: "check",
    gpuHourlyRateUsd: "3.60",
    load: { concurrency: 1, requests: 5 },
  });
});

test("time spent queueing for a slot is not charged to the input", () => {
  const together = [sample(0, 100, 1000), sample(0, 100, 1000)];
  const oneSlot = [sample(0, 100, 1000), sample(0, 1100, 2000), sample(1000, 2100, 3000)];
  expect([prefillShare(together), prefillShare(oneSlot)]).toEqual([0.1, 0.1]);
});

test("answers that arrive in one piece cannot be split by time", () => {
  expect(prefillShare([sample(0, 1000, 1000), sample(1000, 2000, 2000.5)])).toBeUndefined();
});
