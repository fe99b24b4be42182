import { expect, test } from "vitest";
import { budget, contract, cost, unknown, usd } from "../test-support/open-ledger.ts";

const rolling = (cap, amount = 100) => budget("a", amount, { rollover: { mode: "credit", cap } });

contract((open) => {
  test.each([
    [undefined, 70],
    [{ percent: 25 }, 25],
    [{ amount: 40 }, 40],
    [{ amount: 90 }, 70],
  ])("with a cap of %j, $%s of an unspent $70 rolls over and can be spent", async (cap, carried) => {
    const { hold, spend, setTime } = await open([rolling(cap)]);
    await spend("a", 30);
    setTime("2027-03-11T00:00Z");
    await spend("a", 100 + carried);
    expect((await hold("a", "0.000000001")).kind).toBe("budget-spent");
  });

  test("idle periods roll over, and those before the budget was defined do not", async () => {
    const { balance, setTime } = await open([
      budget("a", 100, { period: { recur: "daily", anchor: "2020-01-01" }, rollover: "credit" }),
    ]);
    expect((await balance("a")).carry).toBe(0n);
    setTime("2027-03-15T00:00Z");
    expect((await balance("a")).carry).toBe(usd(500));
  });

  test("held money rolls over once it is released, through every later period", async () => {
    const { ledger, hold, spend, balance, setTime } = await open([rolling()]);
    const { id } = await hold("a", 60);
    await ledger.end(id, unknown(60));
    for (const day of [11, 12]) {
      setTime(`2027-03-${day}T12:00Z`);
      await spend("a", 100);
    }
    expect((await balance("a")).carry).toBe(usd(40));
    await ledger.end(id, cost(10));
    expect((await balance("a")).carry).toBe(usd(90));
  });

  test("an overshoot is not carried as a debt", async () => {
    const { ledger, hold, balance, setTime } = await open([rolling()]);
    await ledger.end((await hold("a", 1)).id, cost(150));
    setTime("2027-03-11T00:00Z");
    expect((await balance("a")).carry).toBe(0n);
  });

  test("a clock that goes back cannot spend again what rolled over", async () => {
    const { hold, spend, balance, setTime } = await open([rolling()]);
    setTime("2027-03-11T00:00:01Z");
    await spend("a", 180);
    setTime("2027-03-10T23:59:59Z");
    expect((await hold("a", 21)).kind).toBe("budget-spent");
    await spend("a", 20);
    setTime("2027-03-11T00:00:02Z");
    expect(await balance("a")).toMatchObject({ carry: usd(80), spent: usd(180) });
  });

  test("raising the amount now does not raise what idle periods rolled over", async () => {
    const { ledger, hold, balance, setTime } = await open([rolling()]);
    const { id } = await hold("a", 100);
    setTime("2027-03-14T00:00Z");
    await ledger.budgets.apply([rolling(undefined, 1000)], { now: true });
    await ledger.end(id, cost(50));
    expect(await balance("a")).toMatchObject({ amount: usd(1000), carry: usd(350) });
  });

  test("a budget that is revived gets nothing for the time when it had ended", async () => {
    const { ledger, balance, setTime } = await open([
      budget("a", 10, { period: { recur: "daily", end: "2027-03-10" } }),
    ]);
    setTime("2027-06-01T12:00Z");
    await ledger.budgets.apply([rolling()]);
    setTime("2027-06-03T12:00Z");
    expect((await balance("a")).carry).toBe(usd(200));
  });
});
