import fc from "fast-check";
import { expect, test } from "vitest";
import { capToFit, costOf, quote, revisionOf, splitBill, termsSchema, termsToWritten } from "./index.ts";

const terms = termsSchema.parse({
  input: "3",
  output: "15",
  "cache-read": "0.3",
  "cache-write-5m": "3.75",
  "cache-write-1h": "6",
});
const plain = termsSchema.parse({ input: "3", output: "15" });
const usage = (counts) => ({
  inputUncached: 0,
  cacheRead: 0,
  cacheWrite5m: 0,
  cacheWrite1h: 0,
  output: 0,
  reasoning: 0,
  ...counts,
});
const size = (fields) => ({ maxInputTokens: 1000, outputCap: undefined, answers: 1, ...fields });

test("each kind of token takes its own rate, and reasoning is not charged twice", () => {
  const counts = {
    inputUncached: 1000,
    cacheRead: 1000,
    cacheWrite5m: 1000,
    cacheWrite1h: 1000,
    output: 100,
    reasoning: 60,
  };
  expect(costOf({ usage: usage(counts) }, terms)).toEqual({ kind: "priced", amount: 14_550_000n });
});

test("a call is rounded once, and up", () => {
  expect(
    costOf({ usage: usage({ inputUncached: 1, output: 1 }) }, { rates: { input: 400_000n, output: 400_000n } }).amount,
  ).toBe(1n);
});

test("a missing rate is not free", () => {
  expect(costOf({ usage: usage({ inputUncached: 10, cacheRead: 100 }) }, plain)).toEqual({
    kind: "missing-rate",
    rate: "cache-read",
    floor: 30_000n,
    ceiling: 330_000n,
  });
});

test("the worst case takes the least output limit, every answer and the dearest input rate", () => {
  expect(quote(size({ outputCap: 100, answers: 2 }), terms).worstCase).toBe(6_750_000n);
  expect(quote(size({ outputCap: 100 }), { ...plain, maxOutput: 10 }).worstCase).toBe(3_150_000n);
  expect(quote(size({}), { ...plain, contextWindow: 100 }).worstCase).toBe(1_800_000n);
  expect(quote(size({}), plain).worstCase).toBeUndefined();
});

test("a cap fits, is worth at most half of what is left, and is 4,096 at most when the limit is unknown", () => {
  fc.assert(
    fc.property(fc.bigInt({ min: 3_480_000n, max: 10n ** 9n }), (left) => {
      const { outputCap, hold } = capToFit(quote(size({}), plain), left);
      expect([hold <= left, BigInt(outputCap) * 15_000n * 2n <= left, outputCap <= 4096]).toEqual([true, true, true]);
    }),
  );
  expect(capToFit(quote(size({}), plain), 3_479_999n)).toBeUndefined();
});

test("split rates add up to the bill, to the nanodollar", () => {
  const tokens = fc.integer({ min: 1, max: 1_000_000 });
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(
      fc.bigInt({ min: 1n, max: 10n ** 10n }),
      tokens,
      tokens,
      share,
      (amount, inputTokens, outputTokens, inputShare) => {
        const rates = splitBill({ amount, inputTokens, outputTokens }, inputShare);
        expect(costOf({ usage: usage({ inputUncached: inputTokens, output: outputTokens }) }, { rates }).amount).toBe(
          amount,
        );
        expect(rates.output >= 0n).toBe(true);
      },
    ),
  );
});

test("a revision follows the content of a price", () => {
  const revision = (given) => revisionOf("m", given, { source: "typed" }).revision;
  expect(revision(termsSchema.parse(termsToWritten(terms)))).toBe(revision(terms));
  expect(revision({ ...terms, maxOutput: 1 })).not.toBe(revision(terms));
});

test("the sum of many calls is priced by the length of one, with a fee for each", () => {
  const tiered = termsSchema.parse({
    ...{ input: "3", output: "15", request: "5" },
    "long-context": { above: "1000", input: "6", output: "20" },
  });
  for (const inputUncached of [1000, 1001]) {
    const one = costOf({ usage: usage({ inputUncached, output: 10 }) }, tiered).amount;
    const all = costOf({ usage: usage({ inputUncached: inputUncached * 7, output: 70 }) }, tiered, { calls: 7 }).amount;
    expect(all).toBe(one * 7n);
  }
});
