import { expect, test } from "vitest";
import { budget, contract, cost, unknown } from "../test-support/open-ledger.ts";

const usage = { inputUncached: 10, cacheRead: 60, cacheWrite5m: 20, cacheWrite1h: 10, output: 50, reasoning: 20 };
const ALWAYS = { fromMs: 0, toMs: Date.parse("2028-01-01") };

contract((open) => {
  test("a token mix sums calls on each side of a length, and counts those that it cannot sum", async () => {
    const { ledger, hold } = await open([budget("a", 99)]);
    const end = async (ending) => ledger.end((await hold("a", 1)).id, ending);
    for (const counts of [{}, {}, { inputUncached: 11 }, { output: 0, reasoning: 0 }])
      await end({ ...cost(1), usage: { ...usage, ...counts } });
    await end(unknown(1));
    await end({ ...cost(0), outcome: "not-run" });
    await hold("a", 1);
    expect((await hold("a", 999)).kind).not.toBe("admitted");
    const twice = Object.fromEntries(Object.entries(usage).map(([name, count]) => [name, 2 * count]));
    expect(await ledger.tokenMix({ ...ALWAYS, splitAt: [5000, 100, 100] })).toEqual({
      groups: [
        { calls: 2, longestInput: 100, tokens: twice },
        { calls: 1, longestInput: 101, tokens: { ...usage, inputUncached: 11 } },
      ],
      unknownCalls: 2,
      silentCalls: 1,
      fromMs: Date.parse("2027-03-10T12:00Z"),
    });
  });

  test("a token mix can be narrowed to a range, a model or a budget", async () => {
    const { ledger, hold, setTime } = await open([budget("a", 9), budget("b", 9)]);
    const at = (minute) => Date.parse(`2027-03-10T12:0${minute}Z`);
    for (const [output, id, call] of [
      [1, "a"],
      [2, "a", { model: "x" }],
      [4, "b"],
    ]) {
      setTime(new Date(at(output)).toISOString());
      await ledger.end((await hold(id, 1, { call })).id, { ...cost(1), usage: { ...usage, output } });
    }
    const filters = [{}, { fromMs: at(2) }, { toMs: at(4) }, { model: "x" }, { budget: "b" }];
    const mixes = await Promise.all(filters.map((filter) => ledger.tokenMix({ ...ALWAYS, ...filter })));
    expect(mixes.map(({ groups }) => groups[0].tokens.output)).toEqual([7, 6, 3, 2, 4]);
  });
});
