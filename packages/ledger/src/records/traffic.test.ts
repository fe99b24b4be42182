import { expect, test } from "vitest";
import { budget, contract, cost } from "../test-support/open-ledger.ts";

const usage = { inputUncached: 10, cacheRead: 200, cacheWrite5m: 30, cacheWrite1h: 4, output: 50, reasoning: 20 };

async function all(calls) {
  const list = [];
  for await (const call of calls) list.push(call);
  return list;
}

contract((open) => {
  test("traffic has each call's start and whole input, and can be narrowed", async () => {
    const { ledger, hold, setTime } = await open([budget("a", 9), budget("b", 9)]);
    for (const [minute, id, call] of [
      [1, "a"],
      [2, "a", { model: "x" }],
      [3, "b", { labels: { run: "r" } }],
    ]) {
      setTime(`2027-03-10T12:0${minute}Z`);
      await ledger.end((await hold(id, 1, { call })).id, { ...cost(1), usage, servedModel: `served-${minute}` });
    }
    await hold("a", 99);
    const fromMs = Date.parse("2027-03-10T12:02Z");
    expect(await all(ledger.traffic({ fromMs }))).toEqual([
      { atMs: fromMs, inputTokens: 244, cachedTokens: 200, outputTokens: 50 },
      { atMs: fromMs + 60_000, inputTokens: 244, cachedTokens: 200, outputTokens: 50 },
      { atMs: fromMs + 60_000, inputTokens: 0, cachedTokens: 0, outputTokens: 0 },
    ]);
    const minutes = async (filter) =>
      (await all(ledger.traffic({ fromMs: 0, ...filter }))).map(({ atMs }) => new Date(atMs).getUTCMinutes());
    expect(
      await Promise.all([{ model: "x" }, { model: "served-1" }, { budget: "b" }, { run: "r" }].map(minutes)),
    ).toEqual([[2], [1], [3], [3]]);
  });

  test("traffic goes on past one page", async () => {
    const { ledger } = await open();
    for (let call = 0; call < 10_001; call++) {
      ledger.recordRefusal("unbudgeted", { protocol: "test", model: "m", streamed: false, controls: [] }, "test");
      if (call % 5_000 === 0) await ledger.flush();
    }
    expect(await all(ledger.traffic({ fromMs: 0 }))).toHaveLength(10_001);
  });
});
