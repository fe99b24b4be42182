import { expect, test } from "vitest";
import { usd } from "../test-support/open-ledger.ts";
import { budgetsSchema } from "./budgets-schema.ts";

const period = { recur: "monthly", timezone: "asia/tokyo", anchor: "2026-01-01" };
const termsOf = (terms) => budgetsSchema.parse({ a: { amount: "1", period, ...terms } })[0].terms;

test("a budget is hard and paced unless it says otherwise", () => {
  expect(termsOf({})).toMatchObject({
    limit: "hard",
    pacing: "linear",
    borrowMs: 0,
    rollover: undefined,
    counts: "all",
  });
});

test("a child takes what its period leaves out from its parent, wherever that is in the file", () => {
  const [child, daily, parent] = budgetsSchema.parse({
    child: { amount: "1", parent: "top" },
    daily: { amount: "1", parent: "child", period: { recur: "daily" } },
    top: { amount: "1", period },
  });
  expect(child.terms.period).toEqual(parent.terms.period);
  expect(daily.terms.period).toMatchObject({ recur: "daily", timezone: "Asia/Tokyo", anchor: "2026-01-01" });
});

test.each(["72h", "3d", "3 Days", "72h0m0s", "2d 24h", "4320 min"])("borrow: %s is three days", (borrow) => {
  expect(termsOf({ borrow }).borrowMs).toBe(259_200_000);
});

test.each([
  ["credit", {}],
  [{ mode: "Credit", cap: { percent: "12.5%" } }, { capPercent: 12.5 }],
  [{ mode: "credit", cap: { amount: "$1,000" } }, { capAmount: usd(1000) }],
  ["none", undefined],
  [{ mode: "credit", cap: "25%" }, { capPercent: 25 }],
  [{ mode: "credit", cap: "$25" }, { capAmount: usd(25) }],
])("rollover: %j is understood", (rollover, expected) => {
  expect(termsOf({ rollover }).rollover).toEqual(expected);
});

test.each([
  [{ period: { recur: "monthly" } }, "never takes one from the clock"],
  [{ period: { end: "2027-01-01" } }, "has no anchor"],
  [{ period: { ...period, anchor: "01/02/2027" } }, "year first"],
  [{ period: { ...period, anchor: "2027-02-30" } }, "year first"],
  [{ period: { ...period, anchor: "2027-01-01T00:00Z" } }, "no offset"],
  [{ period: { ...period, end: "2025-12-31" } }, "after the start"],
  [{ period: { ...period, recur: "fortnightly" } }, "hourly, daily"],
  [{ period: { ...period, every: "2 weeks" } }, "a number beside recur"],
  [{ period: { every: "0 days", anchor: "2027-01-01" } }, "as in 2 weeks"],
  [{ period: { recur: "once" }, pacing: "linear" }, "a period with an end"],
  [{ period: { start: "2027-01-01", end: "2028-01-01" }, rollover: "credit" }, "a period that recurs"],
  [{ borrow: "$50" }, "time, not money"],
  [{ period: { ...period, timezone: "BST" } }, "full name"],
  [{ borrow: "1M" }, "as in 72h"],
  [{ borrow: "72" }, "time, not money"],
  [{ borrow: "1 month" }, "as in 72h"],
  [{ borrow: "72h", pacing: "none" }, "no effect"],
  [{ rollover: { mode: "credit", cap: { percent: "5", amount: "5" } } }, "either percent or amount"],
  [{ alerts: ["0.8"] }, "whole percentage"],
  [{ parent: "a" }, "loops"],
  [{ parent: "b" }, "not a budget in this file"],
])("%j is refused: %s", (terms, cause) => {
  expect(budgetsSchema.safeParse({ a: { amount: "1", period, ...terms } }).error.issues[0].message).toContain(cause);
});
