import fc from "fast-check";
import { expect, test } from "vitest";
import { formatUsd, parseUsd, toDecimal } from "./money.ts";

test.each([
  ["5", 5_000_000_000n],
  [" $ 4,000.50 ", 4_000_500_000_000n],
  ["US$0.1", 100_000_000n],
  ["2 usd", 2_000_000_000n],
  ["0.000000001", 1n],
  ["1.5000000000000", 1_500_000_000n],
  ["1,000,000,000", 10n ** 18n],
])("reads %s exactly", (text, amount) => {
  expect(parseUsd(text)).toEqual({ kind: "amount", amount });
});

test.each([
  ["-5", "negative"],
  ["1,50", "comma"],
  ["0,500", "comma"],
  ["4.000,00", "comma"],
  ["€5", "US dollars"],
  ["1e3", "not an amount"],
  ["", "not an amount"],
  ["0.0000000001", "9 decimals"],
  ["1000000000.01", "too large"],
])("refuses %j and says why", (text, cause) => {
  expect(parseUsd(text)).toEqual({ kind: "invalid", problem: expect.stringContaining(cause) });
});

test("any amount survives being written and read", () => {
  fc.assert(
    fc.property(fc.bigInt({ min: 0n, max: 10n ** 18n }), (amount) => {
      expect(parseUsd(toDecimal(amount))).toEqual({ kind: "amount", amount });
    }),
  );
});

test("a rounded amount is within 0.05%, and is zero only for zero", () => {
  fc.assert(
    fc.property(fc.bigInt({ min: 1n, max: 10n ** 18n }), fc.nat(17), (large, digits) => {
      const amount = large / 10n ** BigInt(digits) + 1n;
      expect(Math.abs(Number(parseUsd(formatUsd(amount)).amount) / Number(amount) - 1)).toBeLessThanOrEqual(0.0005001);
    }),
  );
});

test("amounts read as people expect", () => {
  const amounts = [0n, 1n, 812_414_000_000n, 4_000_000_000_000n, -1_500_000_000n];
  expect(amounts.map(formatUsd)).toEqual(["$0.00", "$0.000000001", "$812.41", "$4,000.00", "-$1.50"]);
});
