import fc from "fast-check";
import { expect, test } from "vitest";
import { budget, usd } from "../test-support/open-ledger.ts";
import { budgetChoiceSchema } from "./allowance.ts";
import { periodAt } from "./period.ts";

const NY = "America/New_York";
const ruleOf = (period) => budget("a", 1, { period }).terms.period;

test.each([
  [{ recur: "daily", timezone: NY }, "2027-03-14T12:00Z", "2027-03-14T05:00Z", "2027-03-15T04:00Z"],
  [{ recur: "daily", timezone: NY }, "2027-11-07T12:00Z", "2027-11-07T04:00Z", "2027-11-08T05:00Z"],
  [{ recur: "daily", timezone: "America/Santiago" }, "2027-09-05T12:00Z", "2027-09-05T04:00Z", "2027-09-06T03:00Z"],
  [
    { recur: "daily", timezone: NY, anchor: "2027-01-01 02:30" },
    "2027-03-14T12:00Z",
    "2027-03-14T07:30Z",
    "2027-03-15T06:30Z",
  ],
  [{ recur: "weekly" }, "2027-01-03T12:00Z", "2026-12-28T00:00Z", "2027-01-04T00:00Z"],
  [
    { every: "2 weeks", timezone: NY, anchor: "2027-03-03" },
    "2027-03-16T12:00Z",
    "2027-03-03T05:00Z",
    "2027-03-17T04:00Z",
  ],
  [{ recur: "daily", every: 10, anchor: "2027-01-01" }, "2027-01-21T00:00Z", "2027-01-21T00:00Z", "2027-01-31T00:00Z"],
  [{ every: "6h", timezone: NY, anchor: "2027-03-14" }, "2027-03-14T12:00Z", "2027-03-14T11:00Z", "2027-03-14T17:00Z"],
  [{ recur: "monthly", anchor: "2027-01-31" }, "2027-02-27T12:00Z", "2027-01-31T00:00Z", "2027-02-28T00:00Z"],
  [{ recur: "monthly", anchor: "2027-01-31" }, "2027-03-30T12:00Z", "2027-02-28T00:00Z", "2027-03-31T00:00Z"],
  [{ recur: "monthly" }, "2028-02-29T23:59Z", "2028-02-01T00:00Z", "2028-03-01T00:00Z"],
  [{ recur: "Quarterly", anchor: "2026/11/30" }, "2027-03-01T00:00Z", "2027-02-28T00:00Z", "2027-05-30T00:00Z"],
  [{ recur: "yearly", anchor: "2024-2-29" }, "2028-02-28T12:00Z", "2027-02-28T00:00Z", "2028-02-29T00:00Z"],
  [
    { start: "2026-09-01", end: "2028-08-31", timezone: NY },
    "2027-01-01T00:00Z",
    "2026-09-01T04:00Z",
    "2028-09-01T04:00Z",
  ],
  [
    { recur: "monthly", anchor: "2027-01-01", end: "2027-02-10" },
    "2030-01-01T00:00Z",
    "2027-02-01T00:00Z",
    "2027-02-11T00:00Z",
  ],
])("%j, at %s, runs from %s to %s", (period, at, start, end) => {
  expect(periodAt(ruleOf(period), Date.parse(at))).toMatchObject({
    startMs: Date.parse(start),
    endMs: Date.parse(end),
  });
});

test("periods contain their moment, leave no gap and are numbered in order", () => {
  const rule = fc.record({
    recur: fc.constantFrom("hourly", "daily", "weekly", "monthly", "yearly"),
    every: fc.integer({ min: 1, max: 14 }),
    timezone: fc.constantFrom("UTC", "America/Santiago", "Australia/Lord_Howe", "Asia/Kathmandu"),
    anchor: fc.constantFrom("2020-01-31", "2020-02-29", "2020-10-04T02:15"),
  });
  fc.assert(
    fc.property(rule, fc.integer({ min: Date.parse("2021-01-01"), max: Date.parse("2040-01-01") }), (given, nowMs) => {
      const period = periodAt(given, nowMs);
      expect(period.startMs <= nowMs && nowMs < period.endMs).toBe(true);
      expect(periodAt(given, period.endMs - 1)).toEqual(period);
      expect(periodAt(given, period.endMs)).toMatchObject({ startMs: period.endMs, index: period.index + 1 });
    }),
  );
});

test.each([
  ["$5/day", { amount: usd(5), recur: "daily" }],
  ["$1,000 per Month", { amount: usd(1000), recur: "monthly" }],
  ["$9/wk", { amount: usd(9), recur: "weekly" }],
  ["2", { amount: usd(2), recur: "once" }],
  ["research", { id: "research" }],
])("--budget %s is understood", (text, expected) => {
  expect(budgetChoiceSchema.parse(text)).toMatchObject(expected);
});

test.each([
  ["/day", "single quotes"],
  ["", "single quotes"],
  [".50", "single quotes"],
  ["$5/fortnight", "is not /hour, /day"],
  ["$-5/day", "negative"],
  ["five/day", "not an amount"],
])("--budget %j is refused with its cure", (text, cure) => {
  expect(budgetChoiceSchema.safeParse(text).error.issues[0].message).toContain(cure);
});
