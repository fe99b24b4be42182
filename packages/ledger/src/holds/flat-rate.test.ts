import { noUsage } from "@throttle/pricing";
import { expect, test } from "vitest";
import { budget, contract, cost, unknown, usd } from "../test-support/open-ledger.ts";

const usage = { ...noUsage(), inputUncached: 1000, output: 100 };
const onPlan = { call: { billing: "subscription", labels: { run: "r" } } };

contract((open) => {
  test("a flat-rate call with no usage makes the list value a floor, until it is measured", async () => {
    const { ledger, hold, spend, balance } = await open([budget("a", 9)]);
    await spend("a", 1.2, onPlan);
    const { id } = await hold("a", 2, onPlan);
    await ledger.end(id, unknown(2));
    expect(await balance("a")).toMatchObject({ listValue: usd(1.2), unvaluedCalls: 1, unknownCalls: 0, spent: 0n });
    expect(await ledger.runs.receipt("r")).toMatchObject({ listValue: usd(1.2), unvalued: 1, total: 0n });
    expect((await ledger.reconcile()).drift).toEqual([]);
    await ledger.end(id, cost(0.3));
    expect(await balance("a")).toMatchObject({ listValue: usd(1.5), unvaluedCalls: 0 });
  });

  test("one with no price gets its value from repricing, once", async () => {
    const { ledger, hold, balance, record } = await open([budget("a", 9)]);
    const { id } = await hold("a", 2, onPlan);
    await ledger.end(id, { ...unknown(2), usage });
    await ledger.prices.define("m", { input: 3, output: 15 });
    const reprice = async () => (await ledger.resolve([await record(id)], { as: "price" }))[0];
    expect([await reprice(), await reprice()]).toMatchObject([
      { kind: "resolved" },
      { why: "it already has that cost" },
    ]);
    expect(await balance("a")).toMatchObject({ listValue: usd(0.0045), unvaluedCalls: 0, spent: 0n });
  });

  test("a receipt counts the attempts that may have run and have no usage", async () => {
    const { ledger, hold } = await open([budget("a", 9)]);
    const endings = [{ ...cost(1), usage }, { ...cost(0), outcome: "not-run" }, cost(1), unknown(1)];
    const counts = [];
    for (const ending of endings) {
      await ledger.end((await hold("a", 1, { call: { labels: { run: "r" } } })).id, ending);
      counts.push((await ledger.runs.receipt("r")).unmeasured);
    }
    expect(counts).toEqual([0, 0, 1, 2]);
  });
});
