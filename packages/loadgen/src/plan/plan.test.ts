import { sum } from "@throttle/stats";
import fc from "fast-check";
import { expect, test } from "vitest";
import { agentWorkload, DEFAULT_LIMITS, envelopeOf, exceededLimits, unsoundPlan } from "../index.ts";
import { closed, open, planOf } from "../test-support/loads.ts";
import { counterbalancedOrder } from "./order.ts";
import { scheduleOf } from "./schedule.ts";

test("every load runs once a round, and none runs earlier than the others on average", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 64 }), fc.integer({ min: 2, max: 11 }), (loads, rounds) => {
      const order = counterbalancedOrder(loads, rounds);
      expect(order.map((round) => new Set(round).size)).toEqual(Array(rounds).fill(loads));
      const places = order[0].map((load) => sum(order.map((round) => round.indexOf(load))));
      expect(Math.max(...places) - Math.min(...places)).toBeLessThanOrEqual(loads % 2 === 0 && rounds % 2 ? 1 : 0);
    }),
  );
});

test("constant arrivals are evenly spaced", () => {
  const load = open("constant", 10, { seconds: 0.4 });
  expect([...scheduleOf(planOf({ loads: [load] }), load, 0).arrivalsMs()]).toEqual([0, 100, 200, 300]);
});

test("Poisson gaps are exponential, follow the seed, and fill each block at exactly the rate", () => {
  const load = open("poisson", 100, { count: 20_000 });
  const times = (seed, index) => [...scheduleOf(planOf({ loads: [load], seed }), load, index).arrivalsMs()];
  const arrivals = times(1, 0);
  const gaps = arrivals.map((at, index) => at - (arrivals[index - 1] ?? 0));
  for (const ms of [1, 10, 30])
    expect(gaps.filter((gap) => gap > ms).length / gaps.length).toBeCloseTo(Math.exp(-ms / 10), 1.7);
  expect([arrivals.length, Math.min(...gaps) >= 0, arrivals.at(-1) <= 200_000]).toEqual([20_000, true, true]);
  expect([times(1, 0)[9], times(2, 0)[9], times(1, 1)[9]].map((at) => at === arrivals[9])).toEqual([
    true,
    false,
    false,
  ]);
});

test("the blocks of a trace replay each row once, at the speed asked for", () => {
  const load = open("replay", 2, { seconds: 1 });
  const plan = planOf({ loads: [load], workload: { ...planOf().workload, arrivalsMs: [0, 400, 1000, 1800] } });
  const blocks = [0, 1].map((index) => scheduleOf(plan, load, index));
  expect(blocks.map(({ first, arrivalsMs }) => [first, ...arrivalsMs()])).toEqual([
    [0, 0, 200],
    [2, 0, 400],
  ]);
  expect(unsoundPlan({ ...plan, blocks: 3 })).toContain("no request for block 3");
});

test("a block smaller than its concurrency is refused", () => {
  expect([4, 3].map((count) => unsoundPlan(planOf({ loads: [closed(4, { count })] })))).toEqual([
    undefined,
    expect.stringContaining("cannot reach concurrency 4"),
  ]);
});

test("the envelope counts warm-ups and every turn, and knows when it cannot count", () => {
  const workload = agentWorkload({ turns: 5, systemTokens: 50, inputTokens: 20, outputTokens: 10 });
  expect(envelopeOf(planOf({ workload, blocks: 3 }), 1e4)).toMatchObject({ requests: 60, outputTokens: 600 });
  const timed = planOf({ loads: [closed(1, { seconds: 5 }), closed(2, { seconds: 5 })], blocks: 3, warmup: 2 });
  expect(envelopeOf(timed, 1e4)).toMatchObject({ requests: 4, warmups: 4, exact: false, leastSeconds: 30 });
  expect(envelopeOf(planOf({ loads: [closed(1, { count: 1e9 })] }), 100).requests).toBe(1e9);
});

test.each([
  ["maxRequests", 13, "--max-requests"],
  ["maxTokensPerRequest", 64, "--max-tokens-per-request"],
  ["maxTotalRequestedTokens", 832, "--max-total-requested-tokens"],
  ["maxConcurrency", 2, "--max-concurrency"],
  ["maxElapsedSeconds", 12, "--max-elapsed-seconds"],
  ["maxEstimatedSpend", 1_000_000_000n, "--max-estimated-spend"],
])("%s allows exactly its limit", (name, limit, flag) => {
  const envelope = envelopeOf(planOf({ loads: [open("constant", 1, { count: 4 }, 2)], blocks: 3, warmup: 1 }), 1e4);
  const exceeded = (value) => exceededLimits(envelope, 1_000_000_000n, { ...DEFAULT_LIMITS, [name]: value });
  expect(exceeded(limit)).toEqual([]);
  expect(exceeded(typeof limit === "bigint" ? limit - 1n : limit - 1)).toEqual([expect.stringContaining(flag)]);
});
