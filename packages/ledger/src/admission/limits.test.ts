import { expect, test, vi } from "vitest";
import { CEILING, explainRefusal, UNBUDGETED } from "../index.ts";
import { budget, CALL, contract, cost, unknown, usd } from "../test-support/open-ledger.ts";

const own = { call: { billing: "self-hosted" } };

contract((open) => {
  test("a soft budget holds the estimate, lets the cost go over and records each overshoot", async () => {
    const { ledger, hold, balance, record } = await open([budget("a", 1, { limit: "soft" })]);
    const calls = await Promise.all([1, 2, 3].map(() => hold("a", 5, { estimate: 0.4 })));
    expect(calls.map(({ kind }) => kind)).toEqual(["admitted", "admitted", "budget-busy"]);
    for (const { id } of calls.slice(0, 2)) await ledger.end(id, cost(1.5));
    expect(await balance("a")).toMatchObject({ spent: usd(3), overshootCalls: 2, overrunCalls: 0 });
    expect((await record(calls[0].id)).overshoots).toEqual([{ budget: "a", amount: usd(0.5) }]);
    expect((await record(calls[1].id)).overshoots).toEqual([{ budget: "a", amount: usd(1.5) }]);
    expect((await hold("a", 5, { estimate: 0.01 })).kind).toBe("budget-spent");
  });

  test("a hard parent bounds a soft child's overshoot", async () => {
    const { hold } = await open([budget("top", 6), budget("a", 1, { limit: "soft", parent: "top" })]);
    await hold("a", 5, { estimate: 0.1 });
    expect(await hold("a", 5, { estimate: 0.1 })).toMatchObject({
      kind: "budget-busy",
      balance: { budget: { id: "top" } },
    });
  });

  test("an unknown call holds only its estimate against a soft budget", async () => {
    const { ledger, hold } = await open([budget("a", 1, { limit: "soft" })]);
    await ledger.end((await hold("a", 5, { estimate: 0.4 })).id, unknown(5));
    expect((await hold("a", 5, { estimate: 0.61 })).kind).toBe("budget-spent");
    expect((await hold("a", 5, { estimate: 0.6 })).kind).toBe("admitted");
  });

  test("a ceiling of zero stops every paid call at once, and leaves self-hosted ones running", async () => {
    const { ledger, hold, spend, database } = await open([budget("a", 10)]);
    const granted = await hold("a", 1);
    await spend("a", 1);
    await (await open([], { database })).ledger.budgets.setCeiling("0");
    const paid = [
      hold("a", 1),
      hold("a", 0),
      hold("a", 1, { posture: "monitor" }),
      hold(UNBUDGETED, 0, { demand: undefined }),
    ];
    expect((await Promise.all(paid)).map(({ kind }) => kind)).toEqual(Array(4).fill("ceiling-reached"));
    expect((await hold("a", 1, own)).kind).toBe("admitted");
    await ledger.end(granted.id, cost(1));
    await ledger.budgets.setCeiling(undefined);
    expect((await hold("a", 1)).kind).toBe("admitted");
  });

  test("the ceiling counts the day's paid calls on every budget, those before it was set too", async () => {
    const { ledger, hold, spend, setTime } = await open([budget("a", 10), budget("b", 10, { limit: "soft" })]);
    await Promise.all([spend("a", 1), spend(UNBUDGETED, 1), spend("a", 5, own)]);
    await ledger.budgets.setCeiling("$3");
    expect((await hold("b", 1.01, { estimate: 0.1 })).kind).toBe("ceiling-reached");
    expect((await hold("b", 1, { estimate: 0.1 })).kind).toBe("admitted");
    expect((await hold(CEILING, 0)).kind).toBe("unknown-budget");
    setTime("2027-03-11T00:00Z");
    expect((await hold("a", 3)).kind).toBe("admitted");
  });

  test("a budget that counts only metered calls never blocks one's own servers", async () => {
    const { hold, spend, balance } = await open([
      budget("top", 100),
      budget("a", 1, { counts: "metered", parent: "top" }),
    ]);
    await spend("a", 1);
    await spend("a", 50, own);
    expect([(await balance("a")).spent, (await balance("top")).spent]).toEqual([usd(1), usd(51)]);
    expect((await hold("a", 50, own)).kind).toBe("budget-spent");
  });

  test("a call on a flat-rate plan uses no budget, and its list value is kept apart", async () => {
    const { spend, balance, record } = await open([budget("a", 1)]);
    const id = await spend("a", 7, { call: { billing: "subscription" } });
    expect(await balance("a")).toMatchObject({ spent: 0n, heldLive: 0n, listValue: usd(7), overrunCalls: 0 });
    expect(await record(id)).toMatchObject({ cost: { state: "settled", amount: 0n }, listValue: usd(7) });
  });

  test("monitoring never refuses, and records what enforcement would have", async () => {
    const { hold, spend, balance, record } = await open([budget("a", 1)], { posture: "monitor" });
    const [within, over] = [await spend("a", 1), await spend("a", 2)];
    const unpriced = await hold("a", 0, { demand: undefined });
    const records = await Promise.all([within, over, unpriced.id].map(record));
    expect(records.map(({ waived }) => waived)).toEqual([undefined, "budget-spent", "unpriced-model"]);
    expect(await balance("a")).toMatchObject({ spent: usd(3), overshootCalls: 1, refusedCalls: 0 });
  });

  test("a refusal names the budget, shows spent and held apart, and leaves a record with no usage", async () => {
    const { hold, spend, record } = await open([budget("top", 1), budget("a", 5, { parent: "top" })]);
    await spend("a", 0.5);
    await hold("a", 0.25);
    const refusal = await hold("a", 0.75);
    expect(explainRefusal(refusal, "a")).toMatch(
      /^Budget "top" has \$0.50 spent and \$0.25 held, of \$1.00.*fit at 2027-03-11 00:00:00 UTC/,
    );
    expect(await record(refusal.id)).toMatchObject({
      outcome: "refused",
      usage: undefined,
      cost: { amount: 0n, reason: "budget-spent" },
    });
  });

  test("a tighter count is asked for once before refusing, and only then", async () => {
    const { ledger, hold } = await open([budget("a", 1)]);
    const recount = vi.fn(async () => ({ worstCase: usd(0.5), recount }));
    const ask = (dollars, count = recount) => hold("a", 0, { demand: { worstCase: usd(dollars), recount: count } });
    await ledger.end((await ask(0.2)).id, cost(0.2));
    expect(recount).not.toHaveBeenCalled();
    const admitted = await ask(2);
    expect([admitted.hold, recount.mock.calls]).toEqual([usd(0.5), [[usd(0.8)]]]);
    await ledger.end(admitted.id, cost(0.5));
    expect((await ask(2)).kind).toBe("budget-spent");
    expect((await ask(2, () => Promise.reject(new Error("down")))).kind).toBe("budget-spent");
    expect([recount.mock.calls.length, (await ledger.requests({ limit: 9 })).length]).toEqual([2, 4]);
  });

  test("a preview answers as a hold would, and records nothing", async () => {
    const { ledger } = await open([budget("top", 1), budget("a", 5, { parent: "top" })]);
    const preview = (dollars) => ledger.preview({ budget: "a", call: CALL, demand: { worstCase: usd(dollars) } });
    expect((await preview(1)).kind).toBe("admitted");
    expect(await preview(2)).toMatchObject({ kind: "budget-spent", balance: { budget: { id: "top" } } });
    expect(await ledger.requests({ limit: 1 })).toEqual([]);
  });

  test("one caller's bad input does not fail the commit that it shares", async () => {
    const { ledger, hold, record } = await open([budget("a", 1)]);
    const [odd, huge, float, plain] = await Promise.allSettled([
      hold("a", 0.1, { call: { model: "a\0'\"\\{,}\ud800", labels: { run: "NULL" } } }),
      hold(UNBUDGETED, 0, { demand: { worstCase: 10n ** 30n, estimate: 5n } }),
      hold("a", 0, { demand: { worstCase: 0.5 } }),
      hold("a", 0.1),
    ]);
    expect([odd.value.kind, huge.value.hold, float.reason.name, plain.value.kind]).toEqual([
      "admitted",
      5n,
      "LedgerError",
      "admitted",
    ]);
    expect(await record(odd.value.id)).toMatchObject({
      model: expect.stringContaining("'\"\\{,}"),
      labels: { run: "NULL" },
    });
    await expect(ledger.end(plain.value.id, { ...cost(1), usage: { output: Number.NaN } })).rejects.toThrow(
      "whole numbers",
    );
  });

  test("a count is also asked for before a wait, and one that makes no sense is ignored", async () => {
    const { hold } = await open([budget("a", 10)], { waitMs: 30_000 });
    const ask = (dollars, worstCase) =>
      hold("a", 0, { demand: { worstCase: usd(dollars), recount: async () => ({ worstCase }) } });
    await hold("a", 6);
    expect([(await ask(5, usd(1))).hold, (await ask(11, -usd(100))).kind]).toEqual([usd(1), "budget-spent"]);
  });

  test("no caller can stop the ledger for the others", async () => {
    const { ledger, hold, spend } = await open([budget("a", 1)]);
    const capToFit = () => JSON.parse("{");
    const bad = [
      { demand: { worstCase: undefined, capToFit } },
      { call: { labels: { run: "r".repeat(6000) } } },
      { call: { labels: { tags: {} } } },
    ];
    const results = await Promise.allSettled([...bad, {}].map((extra) => hold("a", 0.1, extra)));
    expect(results.map(({ status }) => status)).toEqual(["rejected", "rejected", "rejected", "fulfilled"]);
    await expect(ledger.end(results[3].value.id, { ...cost(1), servedModel: {} })).rejects.toThrow("text");
    expect(() => ledger.recordRefusal("a", {}, "why")).toThrow("needs");
    for (let count = 0; count < 10; count++) await spend(UNBUDGETED, 1e9);
    await spend("a", 0.1);
  });
});
