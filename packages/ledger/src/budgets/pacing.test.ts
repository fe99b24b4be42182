import fc from "fast-check";
import { expect, test } from "vitest";
import { budget, contract, cost, usd } from "../test-support/open-ledger.ts";
import { curveAt, curveReaches } from "./pacing.ts";

/** $10 a day through April, looked at when ten days have passed. */
const april = (terms) => budget("a", 300, { period: { recur: "monthly" }, pacing: "linear", ...terms });
const at = "2027-04-11T00:00Z";

test("the curve reaches a total at the first millisecond that allows it", () => {
  const figures = fc.record({
    amount: fc.bigInt(1n, 10n ** 18n),
    carry: fc.bigInt(0n, 10n ** 12n),
    endMs: fc.integer({ min: 2, max: 2e9 }),
    borrowMs: fc.nat(1e9),
    millionths: fc.bigInt(0n, 999_000n),
  });
  fc.assert(
    fc.property(figures, ({ borrowMs, millionths, ...rest }) => {
      const balance = { ...rest, startMs: 0, terms: { pacing: "linear", borrowMs } };
      const total = rest.carry + (rest.amount * millionths) / 1_000_000n;
      const atMs = curveReaches(balance, total) ?? rest.endMs;
      expect(curveAt(balance, atMs + borrowMs)).toBeGreaterThanOrEqual(total);
      expect(atMs === 0 || curveAt(balance, atMs - 1 + borrowMs) < total).toBe(true);
    }),
  );
});

contract((open) => {
  test("what is banked can be spent at once, and not a nanodollar more", async () => {
    const { ledger, hold, spend } = await open([april()], { at });
    await spend("a", 30);
    expect((await ledger.status("a")).pace).toEqual({ target: usd(100), bank: usd(70), available: usd(70) });
    expect((await hold("a", "70.000000001")).kind).toBe("ahead-of-pace");
    expect((await hold("a", 70)).kind).toBe("admitted");
  });

  test("borrowing pulls money forward and never adds to it", async () => {
    const { ledger, hold, spend, setTime } = await open([april({ borrow: "72h" })], { at });
    await spend("a", 130);
    expect((await ledger.status("a")).pace).toMatchObject({ bank: -usd(30), available: 0n });
    setTime("2027-04-30T00:00Z");
    await spend("a", 170);
    expect((await hold("a", 0.01)).kind).toBe("budget-spent");
  });

  test("pacing judges the estimate, and the hard limit the worst case", async () => {
    const { hold } = await open([april()], { at });
    expect((await hold("a", 301, { estimate: 1 })).kind).toBe("budget-spent");
    expect(await hold("a", 290, { estimate: 1 })).toMatchObject({ kind: "admitted", hold: usd(290) });
  });

  test("a refusal says when the slowest budget of the chain will fit the call, and it does then", async () => {
    const child = budget("b", 600, { parent: "a", period: { recur: "monthly" }, pacing: "linear" });
    const { hold, setTime } = await open([april(), child], { at });
    expect(await hold("b", 250)).toMatchObject({ kind: "ahead-of-pace", retryAtMs: Date.parse("2027-04-26") });
    setTime("2027-04-25T23:59:59.999Z");
    expect((await hold("b", 250)).kind).toBe("ahead-of-pace");
    setTime("2027-04-26T00:00Z");
    expect((await hold("b", 250)).kind).toBe("admitted");
  });

  test("a spent budget gives a time in the next period, or none if that would not do either", async () => {
    const { hold, spend } = await open([april()], { at: "2027-03-31T12:00Z" });
    await spend("a", 290);
    expect(await hold("a", 20)).toMatchObject({ kind: "budget-spent", retryAtMs: Date.parse("2027-04-03") });
    expect(await hold("a", 301)).toMatchObject({ kind: "budget-spent", retryAtMs: undefined });
  });

  test("a call that is only behind others' estimates waits for them to settle", async () => {
    const { ledger, hold } = await open([april()], { at, waitMs: 30_000 });
    const first = await hold("a", 90);
    const second = hold("a", 50);
    await ledger.flush();
    await ledger.end(first.id, cost(10));
    expect((await second).kind).toBe("admitted");
  });

  test("the wait posture waits for the curve, but not for longer than it may", async () => {
    const { ledger, hold, balance, setTime } = await open([april()], { at, posture: "wait", maxWaitMs: 86_400_000 });
    expect((await hold("a", 111)).kind).toBe("ahead-of-pace");
    const waiting = hold("a", 105);
    await ledger.flush();
    expect((await balance("a")).calls).toBe(0);
    setTime("2027-04-11T12:00Z");
    expect((await waiting).kind).toBe("admitted");
  });

  test("the forecast gives the burn rate, the end of the period and the day the money runs out", async () => {
    const { ledger, spend, setTime } = await open([april({ pacing: "none" })], { at: "2027-04-01T00:00Z" });
    await spend("a", 150);
    setTime(at);
    expect((await ledger.status("a")).forecast).toEqual({
      burnPerDay: usd(15),
      projected: usd(450),
      sustainablePerDay: usd(7.5),
      runsOutMs: Date.parse("2027-04-21"),
    });
    setTime("2027-04-21T00:00Z");
    expect((await ledger.status("a")).forecast).toMatchObject({ projected: usd(225), runsOutMs: undefined });
  });

  test("the burn rate leaves out the days before the budget was defined", async () => {
    const { ledger, spend, setTime } = await open([april()], { at });
    await spend("a", 8);
    setTime("2027-04-13T00:00Z");
    expect((await ledger.status("a")).forecast.burnPerDay).toBe(usd(4));
  });

  test("a retry time allows for a parent's curve starting again in the next period", async () => {
    const { hold, spend } = await open([budget("top", 24, { pacing: "linear" }), budget("a", 2, { parent: "top" })]);
    await spend("a", 2);
    expect(await hold("a", 1)).toMatchObject({ kind: "budget-spent", retryAtMs: Date.parse("2027-03-11T01:00Z") });
  });

  test("a call that waits for the next period holds up no call that fits this one", async () => {
    const { hold, spend, setTime } = await open([budget("a", 1)], { at: "2027-03-10T23:59Z", waitMs: 30_000 });
    await spend("a", 0.5);
    const waiting = hold("a", 0.9, { posture: "wait" });
    expect((await hold("a", 0.1)).kind).toBe("admitted");
    setTime("2027-03-11T00:00Z");
    expect((await waiting).kind).toBe("admitted");
  });
});
