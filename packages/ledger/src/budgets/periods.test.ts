import fc from "fast-check";
import { expect, test } from "vitest";
import { budget, cost, openLedger, usd } from "../test-support/open-ledger.ts";
import { budgetChoiceSchema } from "./allowance.ts";
import { periodAt } from "./period.ts";

test.each([
  ["daily", "America/New_York", undefined, "2027-03-14T12:00Z", "2027-03-14T05:00Z", "2027-03-15T04:00Z"],
  ["daily", "America/New_York", undefined, "2027-11-07T12:00Z", "2027-11-07T04:00Z", "2027-11-08T05:00Z"],
  ["monthly", "UTC", "2027-01-31", "2027-02-27T12:00Z", "2027-01-31T00:00Z", "2027-02-28T00:00Z"],
  ["monthly", "UTC", "2027-01-31", "2027-03-30T12:00Z", "2027-02-28T00:00Z", "2027-03-31T00:00Z"],
  ["monthly", "UTC", undefined, "2028-02-29T23:59Z", "2028-02-01T00:00Z", "2028-03-01T00:00Z"],
])("%s in %s from %s, at %s, runs from %s to %s", (recur, timezone, anchor, at, start, end) => {
  expect(periodAt({ recur, timezone, anchor }, Date.parse(at))).toEqual({
    startMs: Date.parse(start),
    endMs: Date.parse(end),
  });
});

test("periods contain their moment and leave no gap", () => {
  const rule = fc.record({
    recur: fc.constantFrom("daily", "monthly"),
    timezone: fc.constantFrom("UTC", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu"),
    anchor: fc.constantFrom(undefined, "2020-01-31", "2020-02-29"),
  });
  fc.assert(
    fc.property(rule, fc.integer({ min: Date.parse("2021-01-01"), max: Date.parse("2040-01-01") }), (given, nowMs) => {
      const period = periodAt(given, nowMs);
      expect(period.startMs <= nowMs && nowMs < period.endMs).toBe(true);
      expect([periodAt(given, period.endMs - 1), periodAt(given, period.endMs).startMs]).toEqual([
        period,
        period.endMs,
      ]);
    }),
  );
});

test("a spent Tokyo budget renews at midnight in Tokyo", async () => {
  const tokyo = budget("a", 1, { recur: "monthly", timezone: "Asia/Tokyo" });
  const { ledger, hold, setTime } = await openLedger([tokyo], { at: "2026-07-31T14:59:59Z" });
  await ledger.end((await hold("a", 1)).id, cost(1));
  expect((await hold("a", 0.1)).kind).toBe("budget-spent");
  setTime("2026-07-31T15:00:00Z");
  expect((await hold("a", 0.1)).kind).toBe("admitted");
});

test("a call that ends after midnight is charged to the day that admitted it", async () => {
  const { ledger, hold, balance, setTime } = await openLedger([budget("a", 1)]);
  const { id } = await hold("a", 0.9);
  setTime("2027-03-11T00:00:01Z");
  await Promise.all([ledger.end(id, cost(0.5)), hold("a", 1)]);
  expect(await balance("a")).toMatchObject({ spent: 0n, heldLive: usd(1) });
  setTime("2027-03-10T23:00Z");
  expect(await balance("a")).toMatchObject({ spent: usd(0.5), heldLive: 0n });
});

test("a budget refuses calls before its anchor", async () => {
  const { hold } = await openLedger([budget("a", 1, { anchor: "2027-04-01" })]);
  expect(await hold("a", 0.1)).toMatchObject({
    kind: "budget-not-started",
    balance: { startMs: Date.parse("2027-04-01") },
  });
});

test("new terms wait for the next period, unless they are applied now", async () => {
  const { ledger, hold, balance, setTime } = await openLedger([budget("a", 1)]);
  await hold("a", 0.1);
  expect(await ledger.budgets.apply([budget("a", 2)])).toMatchObject([
    { kind: "changed", fromMs: Date.parse("2027-03-11") },
  ]);
  expect((await balance("a")).amount).toBe(usd(1));
  expect(await ledger.budgets.apply([budget("a", 2)], { now: true })).toMatchObject([
    { kind: "changed", fromMs: undefined },
  ]);
  expect((await balance("a")).amount).toBe(usd(2));
  await ledger.budgets.apply([budget("a", 30, { recur: "monthly" })]);
  setTime("2027-03-12T00:00Z");
  expect(await balance("a")).toMatchObject({
    amount: usd(30),
    startMs: Date.parse("2027-03-11"),
    endMs: Date.parse("2027-04-01"),
  });
});

test.each([
  ["$5/day", { amount: usd(5), recur: "daily" }],
  ["$1,000 per Month", { amount: usd(1000), recur: "monthly" }],
  ["2", { amount: usd(2), recur: "once" }],
  ["research", { id: "research" }],
])("--budget %s is understood", (text, expected) => {
  expect(budgetChoiceSchema.parse(text)).toMatchObject(expected);
});

test.each([
  ["/day", "single quotes"],
  ["", "single quotes"],
  [".50", "single quotes"],
  ["$5/fortnight", "not /day or /month"],
  ["$-5/day", "negative"],
  ["five/day", "not an amount"],
])("--budget %j is refused with its cure", (text, cure) => {
  expect(budgetChoiceSchema.safeParse(text).error.issues[0].message).toContain(cure);
});
