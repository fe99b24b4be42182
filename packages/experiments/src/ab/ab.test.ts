import { setTimeout as sleep } from "node:timers/promises";
import { BUILT_IN_PROMPTS, DEFAULT_LIMITS, promptList } from "@throttle/loadgen";
import { serverUrlSchema } from "@throttle/protocols";
import { expect, test } from "vitest";
import { answer, deadUrl, mockServer } from "../../../../fixtures/support/mock-server.ts";
import { temporaryFolder } from "../../../../fixtures/support/temporary.ts";
import { Calibrations, planAb, runAb, takeTurns } from "../index.ts";

const ANSWERS = {
  model: "m",
  capHitShare: 0,
  ttftMs: { p50: 10 },
  totals: { requests: 1, inputTokens: 9, outputTokens: 50 },
};
const wobble = (pair) => 1 + 0.01 * Math.sin(pair * 2.4);

/** `secondsOf` gives the candidate's turn, where the baseline's takes 1. */
async function played(secondsOf, { turn, candidate, ...design } = {}) {
  const order = [];
  const result = await takeTurns(
    { kind: "one-host", mostPairs: 48, priceRatio: undefined, calibrations: [], ...design },
    {
      async takeTurn(variant, pair) {
        order.push(variant[0]);
        const seconds = variant === "baseline" ? 1 : secondsOf(pair);
        return { kind: "turn", seconds, outputTokens: 100, clientBound: false, ...turn?.(pair) };
      },
      behaviourOf: (variant, pairs) => ({ ...ANSWERS, ...(variant === "candidate" && candidate?.(pairs)) }),
      tossCoin: () => false,
      nowSeconds: () => 3_000,
    },
  );
  return { ...result, ...result.finding, order: order.join("") };
}

test.each([
  [0.8, "cheaper"],
  [1.04, "more-expensive"],
  [1, "equivalent"],
  [0.985, "equivalent"],
])("a steady %f of the baseline's cost is %s at the first look, in ABBA order", async (ratio, verdict) => {
  expect(await played((pair) => ratio * wobble(pair))).toMatchObject({
    verdict,
    stoppedBy: "verdict",
    order: "bccb".repeat(3),
    claim: { scope: "processes" },
  });
});

test("noise that hides the answer runs to the end, and says how much more it would take", async () => {
  const result = await played((pair) => (pair % 2 ? 1.3 : 0.7));
  expect(result).toMatchObject({ verdict: "no-winner", stoppedBy: "plan", pairs: { length: 48 } });
  const [, blocks] = /--max-blocks (\d+)/.exec(result.next);
  const longer = await played((pair) => (pair % 2 ? 1.3 : 0.7) * 1.05, { mostPairs: Number(blocks) });
  expect(longer.verdict).toBe("more-expensive");
});

test("a candidate that is usually quicker but stalls is not called cheaper", async () => {
  expect((await played((pair) => (pair % 4 === 1 ? 2 : 0.9 * wobble(pair)))).verdict).not.toBe("cheaper");
});

test("other answers are no saving, once two looks agree", async () => {
  const looping = (upTo) => (pairs) => pairs <= upTo && { capHitShare: 0.5 };
  expect(await played(() => 0.5, { candidate: looping(48) })).toMatchObject({
    verdict: "output-changed",
    pairs: { length: 12 },
  });
  expect((await played(() => 0.5, { candidate: looping(6) })).verdict).toBe("cheaper");
});

test("a run goes on while it is not clear which side of the gate the change is on", async () => {
  const ratio = (pair) => 1.1 + 0.02 * Math.sin(pair * 2.4);
  const pairs = async (gatePercent) => (await played(ratio, { gatePercent })).pairs.length;
  expect([await pairs(2), await pairs(10)]).toEqual([6, 48]);
});

test("other hardware is judged in dollars", async () => {
  expect(await played((pair) => 0.64 * wobble(pair), { priceRatio: 2 })).toMatchObject({
    verdict: "more-expensive",
    costChangePercent: { estimate: expect.closeTo(28, 0) },
  });
});

test("only relaunches that were seen make a claim about a configuration", async () => {
  const scope = async (restartUnseen) =>
    (await played((pair) => 0.8 * wobble(pair), { kind: "relaunches", mostPairs: 6, turn: () => ({ restartUnseen }) }))
      .claim.scope;
  expect([await scope(false), await scope(true)]).toEqual(["configuration", "processes"]);
});

test("separate hosts need a large change or a calibration, which takes out their usual gap", async () => {
  const verdict = async (ratio, gaps) => {
    const calibrations = gaps.map((gap, at) => ({
      estimate: Math.log(gap),
      standardError: 0.003,
      atSeconds: 2_400 + at * 200,
    }));
    return (await played((pair) => ratio * wobble(pair), { kind: "separate-hosts", calibrations })).verdict;
  };
  expect([await verdict(0.86, []), await verdict(0.86, [1, 1]), await verdict(0.6, [])]).toEqual([
    "not-calibrated",
    "not-calibrated",
    "cheaper",
  ]);
  expect([await verdict(0.86, [1, 1.01, 0.99]), await verdict(0.6, [0.6, 0.61, 0.59])]).toEqual([
    "cheaper",
    "no-winner",
  ]);
});

test("the time limit keeps the pairs before it, if there are three", async () => {
  const until = (pairs) =>
    played(() => 0.5, { turn: (pair) => pair === pairs && { kind: "out-of-time", problem: "Too long." } });
  expect([await until(3), await until(2)]).toMatchObject([
    { verdict: "cheaper", stoppedBy: "time" },
    { kind: "failed", problem: "Too long." },
  ]);
});

const side = (url, more) => ({ target: { url: serverUrlSchema.parse(url), timeoutMs: 9_000 }, config: {}, ...more });
const specOf = (baseline, candidate, { limits, ...more } = {}) => ({
  ...{ baseline, candidate, ignoreEos: false, limits: { ...DEFAULT_LIMITS, ...limits }, ...more },
  plan: {
    ...{ concurrency: 2, requestsPerBlock: 4, warmup: 2, blocks: 1, maxTokens: 64, promptCache: "cold" },
    workload: promptList(BUILT_IN_PROMPTS, { kind: "built-in", inTurn: true }),
  },
});
const [HERE, THERE] = ["http://localhost:1", "https://other.example"];
const DOLLAR = 1_000_000_000n;

test("hosts are told from the URLs and the hardware", () => {
  const kind = (candidate) => planAb(specOf(side(HERE, { hourlyRate: DOLLAR }), candidate)).kind;
  const h100 = side(HERE, { hourlyRate: DOLLAR, config: { GPU: "H100" } });
  expect([side("http://127.0.0.1:2"), side(THERE), h100].map(kind)).toEqual([
    "one-host",
    "separate-hosts",
    "separate-hosts",
  ]);
});

test("the default plan shrinks to the limits, and one that was asked for is refused past them", () => {
  const plan = (maxRequests, mostPairs) =>
    planAb(specOf(side(HERE), side(HERE), { limits: { maxRequests }, mostPairs }));
  expect([plan(10_000), plan(100), plan(99)]).toMatchObject([
    { mostRequests: 388 },
    { mostRequests: 100 },
    { mostRequests: 92 },
  ]);
  expect(plan(99, 12).problem).toMatch(/100 requests, over the limit of 99/);
});

test.each([
  [{ hourlyRate: 2n * DOLLAR }, /typed rate alone never decides/],
  [{ config: { gpus: "2" } }, /--candidate-hourly-rate/],
])("a rate and its hardware go together", (candidate, problem) => {
  expect(planAb(specOf(side(HERE, { hourlyRate: DOLLAR }), side(HERE, candidate))).problem).toMatch(problem);
});

const slow = (ms) => mockServer(async (call) => answer(await sleep(ms, call)));
const run = (spec, aids, watcher) => runAb(spec, planAb(spec), aids, watcher);
const measured = ({ calls }) => calls.slice(2).map(({ body }) => body.toString());

test("two servers get the same bytes, and no prompt twice", async () => {
  const servers = [await slow(5), await slow(5)];
  await run(specOf(...servers.map(({ url }) => side(url)), { mostPairs: 3 }));
  const [baseline, candidate] = servers.map((server) => measured(server).sort());
  expect([candidate, new Set(baseline).size]).toEqual([baseline, 12]);
});

test("one server on both sides is never sent a prompt that it has cached", async () => {
  const server = await slow(5);
  await run(specOf(side(server.url), side(server.url), { mostPairs: 3 }));
  expect(new Set(server.calls.map(({ body }) => body.toString())).size).toBe(28);
});

test("each launch is warmed up before it is measured", async () => {
  const server = await slow(5);
  const callsAtSwitch = [];
  const switcher = { switchTo: async () => void callsAtSwitch.push(server.calls.length) };
  const result = await run(specOf(side(server.url), side(server.url), { kind: "relaunches", mostPairs: 3 }), {
    switcher,
  });
  expect([callsAtSwitch, result.baseline.totals.requests]).toEqual([[0, 6, 12, 18, 24, 30], 12]);
});

test("a side that fails, or Ctrl-C, gives no verdict", async () => {
  const { url } = await slow(5);
  expect(await run(specOf(side(url), side(await deadUrl())))).toMatchObject({
    kind: "failed",
    problem: expect.stringContaining("Cannot reach"),
  });
  const cancel = new AbortController();
  const watcher = { signal: cancel.signal, onProgress: () => cancel.abort() };
  expect(await run(specOf(side(url), side(url)), {}, watcher)).toEqual({ kind: "cancelled" });
});

test("a calibration serves only its own hosts, for a week", () => {
  const folder = temporaryFolder();
  const [own, swapped] = [
    [HERE, THERE],
    [THERE, HERE],
  ].map(([a, b]) => new Calibrations(folder, specOf(side(a), side(b))));
  own.add({ estimate: 0.1, standardError: 0.01, atSeconds: 0 });
  const week = 7 * 86_400;
  expect([own.recent(week), own.recent(week + 1), swapped.recent(0)].map(({ records }) => records.length)).toEqual([
    1, 0, 0,
  ]);
});
