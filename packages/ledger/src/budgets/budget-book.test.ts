import { expect, test } from "vitest";
import { budget, contract, cost, usd } from "../test-support/open-ledger.ts";

const grant = (amount, period) =>
  budget("a", amount, { period: { start: "2027-01-01", end: "2028-12-31", ...period } });

contract((open) => {
  test("a spent Tokyo budget renews at midnight in Tokyo", async () => {
    const tokyo = budget("a", 1, { period: { recur: "monthly", timezone: "Asia/Tokyo" } });
    const { hold, spend, setTime } = await open([tokyo], { at: "2026-07-31T14:59:59Z" });
    await spend("a", 1);
    expect((await hold("a", 0.1)).kind).toBe("budget-spent");
    setTime("2026-07-31T15:00:00Z");
    expect((await hold("a", 0.1)).kind).toBe("admitted");
  });

  test("a call that ends after midnight is charged to the day that admitted it", async () => {
    const { ledger, hold, balance, setTime } = await open([budget("a", 1)]);
    const { id } = await hold("a", 0.9);
    setTime("2027-03-11T00:00:01Z");
    await Promise.all([ledger.end(id, cost(0.5)), hold("a", 1)]);
    expect(await balance("a")).toMatchObject({ spent: 0n, heldLive: usd(1) });
    setTime("2027-03-10T23:00Z");
    expect(await balance("a")).toMatchObject({ spent: usd(0.5), heldLive: 0n });
  });

  test("a grant admits calls from its first day to its last, and none outside them", async () => {
    const { hold, setTime } = await open([grant(100)], { at: "2026-12-31T23:59:59Z" });
    expect(await hold("a", 1)).toMatchObject({ kind: "budget-not-started", retryAtMs: Date.parse("2027-01-01") });
    setTime("2028-12-31T23:59:59Z");
    expect((await hold("a", 1)).kind).toBe("admitted");
    setTime("2029-01-01T00:00Z");
    expect(await hold("a", 1)).toMatchObject({ kind: "budget-ended", retryAtMs: undefined });
  });

  test("new terms wait for the next period, even one with no calls yet", async () => {
    const { ledger, balance, setTime } = await open([budget("a", 1)]);
    const { changes } = await ledger.budgets.apply([budget("a", 2, { limit: "soft" })]);
    expect(changes).toMatchObject([{ kind: "changed", fromMs: Date.parse("2027-03-11"), adjustments: [] }]);
    expect(await balance("a")).toMatchObject({ amount: usd(1), terms: { limit: "hard" } });
    setTime("2027-03-11T00:00Z");
    expect(await balance("a")).toMatchObject({ amount: usd(2), terms: { limit: "soft" } });
  });

  test("a change made now is recorded, and tightening takes back no hold", async () => {
    const { ledger, hold, balance } = await open([budget("a", 10)]);
    const { id } = await hold("a", 8);
    await ledger.budgets.apply([budget("a", 1)], { now: true });
    expect(await hold("a", 0.5)).toMatchObject({ kind: "budget-busy", balance: { heldLive: usd(8) } });
    await ledger.end(id, cost(8));
    expect(await balance("a")).toMatchObject({ amount: usd(1), spent: usd(8), overshootCalls: 1, overrunCalls: 0 });
    expect((await ledger.status("a")).adjustments).toEqual([
      { atMs: Date.parse("2027-03-10T12:00Z"), differences: [{ field: "amount", stored: "$10.00", given: "$1.00" }] },
    ]);
  });

  test("a period that a change of rule cuts short gets only its share", async () => {
    const monthly = (timezone) => budget("a", 744, { period: { recur: "monthly", timezone } });
    const { ledger, balance, setTime } = await open([monthly("UTC")]);
    await ledger.budgets.apply([monthly("America/Lima")]);
    setTime("2027-04-01T01:00Z");
    expect(await balance("a")).toMatchObject({
      amount: usd(5),
      startMs: Date.parse("2027-04-01"),
      endMs: Date.parse("2027-04-01T05:00Z"),
    });
  });

  test("a new rule applied now keeps what the period has spent", async () => {
    const { ledger, spend, balance } = await open([budget("a", 10)]);
    await spend("a", 4);
    await ledger.budgets.apply([budget("a", 310, { period: { recur: "monthly" } })], { now: true });
    expect(await balance("a")).toMatchObject({ amount: usd(220), spent: usd(4), endMs: Date.parse("2027-04-01") });
  });

  test("a grant can be raised and extended, even after it ended, but its start cannot move", async () => {
    const { ledger, spend, balance, setTime } = await open([grant(100)]);
    await spend("a", 40);
    setTime("2029-02-01T00:00Z");
    await ledger.budgets.apply([grant(150, { end: "2029-06-30" })]);
    expect(await balance("a")).toMatchObject({ amount: usd(150), spent: usd(40), endMs: Date.parse("2029-07-01") });
    await expect(ledger.budgets.apply([grant(150, { start: "2028-01-01" })])).rejects.toThrow("its start cannot move");
  });

  test("a grant for a later range starts afresh", async () => {
    const { ledger, spend, balance, setTime } = await open([grant(100)]);
    await spend("a", 40);
    await ledger.budgets.apply([grant(70, { start: "2029-01-01", end: "2029-12-31" })]);
    expect((await balance("a")).amount).toBe(usd(100));
    setTime("2029-01-01T00:00Z");
    expect(await balance("a")).toMatchObject({ amount: usd(70), spent: 0n });
  });

  test("an apply refuses when a definition has changed since its plan", async () => {
    const { ledger } = await open([budget("a", 1)]);
    const { token } = await ledger.budgets.plan([budget("a", 2)]);
    await ledger.budgets.apply([budget("a", 3)]);
    await expect(ledger.budgets.apply([budget("a", 2)], { expect: token })).rejects.toThrow("changed since that diff");
    expect((await ledger.budgets.get("a")).terms.amount).toBe(usd(3));
  });

  test("definitions are stored all or none", async () => {
    const { ledger } = await open([budget("a", 1), budget("b", 1, { parent: "a" })]);
    await expect(ledger.budgets.apply([budget("c", 1), budget("a", 1, { parent: "b" })])).rejects.toThrow("loop");
    await expect(ledger.budgets.define({ id: "c", amount: 1, parent: "nope" })).rejects.toThrow("Define it first");
    expect(await ledger.budgets.defined()).toEqual(["a", "b"]);
  });

  test("only rename changes a name, and it changes nothing else", async () => {
    const { ledger } = await open([budget("a", 1, { name: "First" })]);
    await ledger.budgets.apply([budget("a", 2, { name: "Second" })]);
    const before = await ledger.budgets.get("a");
    await ledger.budgets.rename("a", "Third");
    expect([before.name, await ledger.budgets.get("a")]).toEqual(["First", { ...before, name: "Third" }]);
  });

  test("another process's change is in force for the very next call", async () => {
    const first = await open([budget("a", 10)]);
    const second = await open([], { database: first.database });
    for (const _ of [1, 2, 3]) await first.spend("a", 1);
    await second.ledger.budgets.apply([budget("a", 3)], { now: true });
    expect((await first.hold("a", 1)).kind).toBe("budget-spent");
  });

  const monthly = (period, terms) =>
    budget("a", 100, { period: { recur: "monthly", anchor: "2027-01-01", ...period }, ...terms });

  test.each([{ end: "2027-02-28" }, { anchor: "2027-06-01" }, { recur: "daily" }])(
    "applying %j by mistake and undoing it does not refill a period",
    async (mistake) => {
      const { ledger, hold, spend, setTime } = await open([monthly()]);
      await spend("a", 100);
      await ledger.budgets.apply([monthly(mistake)], { now: true });
      await ledger.budgets.apply([monthly()], { now: true });
      expect((await hold("a", 1)).kind).toBe("budget-spent");
      setTime("2027-04-01T00:00Z");
      expect((await hold("a", 100)).kind).toBe("admitted");
    },
  );

  test("a new rule whose period has already turned starts that period, and does not merge the two", async () => {
    const { ledger, spend, balance } = await open([monthly()], { at: "2027-03-31T20:00Z" });
    await spend("a", 100);
    await ledger.budgets.apply([monthly({ timezone: "Asia/Tokyo" })], { now: true });
    expect(await balance("a")).toMatchObject({
      spent: 0n,
      startMs: Date.parse("2027-03-31T20:00Z"),
      endMs: Date.parse("2027-04-30T15:00Z"),
    });
    await spend("a", 99);
  });

  test("a budget in use cannot change between one range and recurring periods", async () => {
    const { ledger, spend } = await open([grant(100)]);
    await spend("a", 1);
    await expect(ledger.budgets.apply([monthly()])).rejects.toThrow("an id of their own");
  });

  test("a budget that was never used takes a corrected rule whole", async () => {
    const { ledger, balance } = await open([monthly()]);
    await ledger.budgets.apply([budget("a", 7)], { now: true });
    expect(await balance("a")).toMatchObject({ amount: usd(7), startMs: Date.parse("2027-03-10") });
  });

  test("new terms and the ceiling reach a host whose clock is in another day", async () => {
    const ahead = await open([budget("a", 100)], { at: "2027-03-10T12:00Z" });
    ahead.setTime("2027-03-11T00:00:01Z");
    await ahead.spend("a", 1);
    const behind = await open([budget("a", 5)], { database: ahead.database, at: "2027-03-10T23:59:59Z" });
    expect([(await behind.balance("a")).amount, (await ahead.balance("a")).amount]).toEqual([usd(100), usd(5)]);
    await ahead.ledger.budgets.setCeiling(0);
    expect((await behind.hold("a", 1)).kind).toBe("ceiling-reached");
    await behind.ledger.budgets.setCeiling(undefined);
    expect((await ahead.hold("a", 1)).kind).toBe("admitted");
  });

  test("a clock that goes back finds the earlier period as it was left", async () => {
    const first = await open([budget("a", 10)]);
    await first.spend("a", 10);
    first.setTime("2027-03-11T12:00Z");
    await first.spend("a", 1);
    const { hold, spend, setTime } = await open([], { database: first.database, at: "2027-03-11T12:00Z" });
    for (const _ of [1, 2, 3]) await spend("a", 1);
    setTime("2027-03-10T12:00Z");
    expect((await hold("a", 1)).kind).toBe("budget-spent");
  });
});
