import { classify } from "@throttle/experiments";
import { describe, expect, test } from "vitest";
import { BUILDS } from "./built-servers.ts";
import { sweep } from "./sweep.ts";
import { virtualProbe, withoutMetrics } from "./virtual-probe.ts";

const GPU = { decodeStepMs: 10, perSequenceMs: 0.05, prefillTokensPerSecond: 50_000, maxNumSeqs: 256 };
const probe = (server, setup) => virtualProbe({ server: { ...GPU, ...server }, outputTokens: 64, ...setup });
const answer = ({ classification, causes, doubt }) => [classification, ...causes, doubt].filter(Boolean).join(" ");

describe.each([
  ["with metrics", (observations) => observations],
  ["by timings alone", withoutMetrics],
])("%s", (_, seen) => {
  test.each([
    ["dispatch-bound slots", { maxNumSeqs: 2 }],
    ["dispatch-bound slots", { maxNumSeqs: 1 }],
    ["orchestration-bound host-jitter", { decodeStepMs: 3, hostStepMs: 10, jitter: 1 }],
    ["orchestration-bound front-end", { hostRequestMs: 250, jitter: 0.2 }],
    ["compute-bound arithmetic", { perSequenceMs: 6 }],
    ["compute-bound arithmetic", { prefillTokensPerSecond: 200 }],
    ["compute-bound arithmetic", { maxNumSeqs: 4, perSequenceMs: 12 }],
    ["memory-bound kv-cache", { kvCacheTokens: 320 }],
    ["mixed slots arithmetic", { maxNumSeqs: 4, perSequenceMs: 2.8 }],
    ["inconclusive spare-capacity", {}],
    ["inconclusive spare-capacity", { perSequenceMs: 0.7 }],
    ["inconclusive one-slot", { maxNumSeqs: 1, perSequenceMs: 8, prefillTokensPerSecond: 600 }],
  ])("it says %s of a server with %o", async (expected, server) => {
    expect(answer(classify(seen(await probe(server))))).toBe(expected);
  });

  test("a long, jittery way to a healthy server is not blamed on the server", async () => {
    const observations = await probe({}, { roundTripMs: 600, deliveryJitterMs: 8 });
    expect(answer(classify(seen(observations)))).toBe("inconclusive spare-capacity");
  });

  test("it finds how many slots there are", async () => {
    const { levels } = classify(seen(await probe({ maxNumSeqs: 3 }, { lengthSpread: 0.5, roundTripMs: 30 })));
    expect(levels.map(({ timeline }) => timeline.cap)).toEqual([null, 3, 3]);
  });
});

test("a KV cache that admits few long prompts is told from a slot limit only by metrics, or by the engine", async () => {
  const long = { promptTokens: 3000 };
  const fast = { prefillTokensPerSecond: 1e6 };
  const [small, few] = [
    await probe({ ...fast, kvCacheTokens: 8000 }, long),
    await probe({ ...fast, maxNumSeqs: 2 }, long),
  ];
  expect([small, few].map((seen) => answer(classify(seen)))).toEqual(["memory-bound kv-cache", "dispatch-bound slots"]);
  for (const seen of [small, few]) expect(classify(withoutMetrics(seen)).doubt).toBe("slots-or-kv-cache");
  expect(classify(withoutMetrics(few), { engine: "ollama" }).causes).toEqual(["slots"]);
  expect(classify(withoutMetrics(few), { contextWindow: 32_768 }).causes).toEqual(["slots"]);
});

test("one answer at a time behind a slow front end is not called a slot limit", async () => {
  const observations = await probe({ hostRequestMs: 700 });
  expect(classify(observations).causes).toEqual(["front-end"]);
  expect(classify(withoutMetrics(observations)).doubt).toBe("slots-or-front-end");
});

test("evictions that other traffic caused name no regime", async () => {
  const { doubt, levels } = classify(await probe({ kvCacheTokens: 1200 }, { strangers: 12 }));
  expect(levels.at(-1).server.preemptions).toBeGreaterThan(2);
  expect(doubt).toBe("other-traffic");
});

test("metrics that did not count the probe are left out, whatever they show", async () => {
  const [ours, theirs] = [await probe({ perSequenceMs: 6 }), await probe({ kvCacheTokens: 160 }, { outputTokens: 40 })];
  const found = classify(ours.map((seen, index) => ({ ...seen, windows: theirs[index].windows })));
  expect(found.levels.at(-1).server).toMatchObject({ counted: "less", kvFull: true });
  expect(answer(found)).toBe("compute-bound arithmetic");
});

describe("a probe that cannot be trusted names no regime", async () => {
  const [alone, middle, top] = await probe({ perSequenceMs: 6 });
  const edited = (seen, fields) => ({ ...seen, condition: { ...seen.condition, ...fields } });
  const failed = (seen) => edited(seen, { valid: false, requests: { valid: 17, failed: 3 } });

  test.each([
    ["client-bound", [alone, middle, edited(top, { blocks: [{ clientBound: true }] })]],
    ["errors", [alone, failed(top)]],
    ["errors", [failed(alone), middle, top]],
    ["too-little", [alone]],
    ["too-little", [edited(alone, { requests: { valid: 2, failed: 0 } }), top]],
    ["no-token-times", [edited(alone, { tpotMs: { mean: 0.01 } }), top]],
    ["no-token-times", [edited(alone, { tpotMs: null }), top]],
    ["unsteady", [alone, edited(middle, { tpotMs: { mean: 200 } }), top]],
  ])("%s", (doubt, observations) => {
    expect(classify(observations)).toMatchObject({ classification: "inconclusive", causes: [], doubt });
  });

  test("a lighter load still shows a limit when the heaviest fails, but not that there is none", async () => {
    expect(classify([alone, middle, failed(top)]).classification).toBe("compute-bound");
    const healthy = await probe({});
    expect(classify(healthy.with(2, failed(healthy[2]))).doubt).toBe("errors");
  });
});

const FIRST_SEED = Number(process.env.SEED ?? 5000);

test.each(Object.keys(BUILDS))(`no drawn server is named wrongly, from seed ${FIRST_SEED}: %s`, async (name) => {
  const seeds = Array.from({ length: 6 }, (_, index) => FIRST_SEED + index);
  const { metrics, timings } = await sweep(name, seeds);
  expect([...metrics.wrong, ...timings.wrong]).toEqual([]);
  expect(metrics.right).toBeGreaterThanOrEqual(4);
});
