import { expect, test, vi } from "vitest";
import { budget, contract, usd } from "./test-support/open-ledger.ts";

const call = { budget: "a", maxCost: "$0.60" };

contract((open) => {
  test("the work runs only once its hold is on disk, and is charged what it reports", async () => {
    const { ledger, balance } = await open([budget("a", 1)]);
    const result = await ledger.govern(call, async ({ cost }) => {
      cost(0.1 + 0.2);
      return (await balance("a")).heldLive;
    });
    expect(result).toMatchObject({ kind: "done", value: usd(0.6), cost: { state: "settled", amount: usd(0.3) } });
    expect(await balance("a")).toMatchObject({ spent: usd(0.3), heldLive: 0n });
  });

  test("a half-price batch that is polled twice is charged 2,250 microdollars, once", async () => {
    const { ledger, balance, record } = await open([budget("a", 1)]);
    const { id, value: batch } = await ledger.govern({ ...call, model: "claude-sonnet-4-5" }, (governed) => governed);
    expect((await balance("a")).unknownCalls).toBe(1);
    for (const _ of [1, 2]) {
      batch.used({ input: 1000, output: 100, tier: "batch" });
      await ledger.flush();
    }
    expect(await balance("a")).toMatchObject({ spent: 2_250_000n, heldUnknown: 0n, unknownCalls: 0 });
    expect((await record(id)).lines.map(({ cost }) => cost.state)).toEqual(["unknown", "estimated"]);
  });

  test.each([
    [{ tier: "standard" }, { amount: usd(0.0045) }],
    [{ tier: "default" }, { amount: usd(0.0045) }],
    [{ tier: null, webSearches: 2 }, { amount: usd(0.0245) }],
    [{ tier: "unheard-of" }, { state: "unknown", reason: "no-tier-unheard-of-rate" }],
    [{ inputAudio: 10 }, { state: "unknown", reason: "no-input-audio-rate" }],
  ])("usage with %o costs %o at the list price", async (extra, cost) => {
    const { ledger } = await open([budget("a", 1)]);
    const options = { ...call, model: "claude-sonnet-4-5", provider: "anthropic" };
    const result = await ledger.govern(options, ({ used }) => used({ input: 1000, output: 100, ...extra }));
    expect(result.cost).toMatchObject(cost);
  });

  test("a refused call does not run", async () => {
    const { ledger } = await open([budget("a", 0.5)]);
    const work = vi.fn();
    expect(await ledger.govern(call, work)).toMatchObject({
      kind: "refused",
      message: expect.stringContaining('Budget "a"'),
    });
    expect((await ledger.govern({ budget: "a" }, work)).refusal.kind).toBe("unpriced-model");
    expect(work).not.toHaveBeenCalled();
  });

  test("a call that throws stays held, unless it says that it never ran", async () => {
    const { ledger, balance } = await open([budget("a", 1)]);
    const fail = (say) =>
      ledger.govern(call, (governed) => Promise.reject(new Error("no", { cause: say?.(governed) })));
    await expect(fail(({ neverRan }) => neverRan())).rejects.toThrow("no");
    expect(await balance("a")).toMatchObject({ spent: 0n, heldLive: 0n, heldUnknown: 0n });
    await expect(fail()).rejects.toThrow("no");
    expect(await balance("a")).toMatchObject({ heldUnknown: usd(0.6), unknownCalls: 1 });
  });

  test("a cost that is reported after the work has returned is a late settlement", async () => {
    const { ledger, balance } = await open([budget("a", 1)]);
    const { value: report, cost } = await ledger.govern(call, (governed) => governed.cost);
    expect(cost).toMatchObject({ state: "unknown", stillHeld: usd(0.6) });
    report("0.0000000001");
    await ledger.flush();
    expect(await balance("a")).toMatchObject({ spent: 1n, heldUnknown: 0n });
  });

  test("tokens are charged at the price that admitted the call, and each dimension is kept apart", async () => {
    const { ledger, record } = await open([budget("a", 1)]);
    await ledger.prices.define("m", { input: 3, output: 15, publisher: "maker", family: "mini" });
    const labels = { workload: "search", principal: "indexer" };
    const options = { budget: "a", model: "m", provider: "cloud", maxTokens: { input: 1000, output: 1000 }, ...labels };
    const { id } = await ledger.govern(options, async ({ used }) => {
      await ledger.prices.define("m", { input: 300, output: 1500 });
      used({ input: 1000, output: 100 });
    });
    expect(await record(id)).toMatchObject({
      hold: usd(0.018),
      cost: { state: "estimated", amount: usd(0.0045) },
      ...{ provider: "cloud", publisher: "maker", family: "mini", model: "m", budget: "a", labels },
    });
  });

  test("a misspelt option is named", async () => {
    const { ledger } = await open();
    await expect(ledger.govern({ budget: "a", maxcost: 1 }, () => {})).rejects.toThrow("maxcost");
    await expect(ledger.govern({ budget: "a", maxCost: "-1" }, () => {})).rejects.toThrow(
      'call.maxCost: "-1" is negative',
    );
  });

  test("a later total is a new line, and a smaller one is refused", async () => {
    const { ledger, record } = await open([budget("a", 1)]);
    const { id, value: governed } = await ledger.govern(call, (own) => own.cost(0.1) ?? own);
    governed.cost(0.4);
    governed.cost(0.4);
    expect(() => governed.cost(0.2)).toThrow("total so far");
    expect(() => governed.neverRan()).toThrow("it ran");
    await ledger.flush();
    expect((await record(id)).lines.map(({ cost }) => cost.amount)).toEqual([usd(0.1), usd(0.4)]);
  });

  test("closing waits for work that is running, and then takes no more", async () => {
    const { ledger, database } = await open([budget("a", 1)]);
    let closed;
    await ledger.govern(call, async ({ cost }) => {
      closed = ledger.close();
      await expect(ledger.govern(call, () => {})).rejects.toThrow("closed");
      cost(0.2);
    });
    await closed;
    await expect(ledger.end("req_1", { outcome: "completed", cost: { state: "settled", amount: 0n } })).rejects.toThrow(
      "closed",
    );
    expect(await (await open([], { database })).balance("a")).toMatchObject({ spent: usd(0.2), heldLive: 0n });
  });

  test("a bound in tokens covers the dearest cache write", async () => {
    const { ledger } = await open([budget("a", 5)]);
    await ledger.prices.define("m", { input: 3, output: 15, "cache-write-1h": 6 });
    expect(
      (await ledger.govern({ budget: "a", model: "m", maxTokens: { input: 1e6, output: 0 } }, () => {})).kind,
    ).toBe("refused");
  });
});
