import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { edited } from "../test-support/edits.ts";
import { guidellmResult, vllmResult } from "../test-support/foreign-results.ts";
import { around, runOf } from "../test-support/runs.ts";
import { runIn } from "../test-support/shared-data.ts";
import { compareSides } from "./compare-sides.ts";
import { comparisonExitCode } from "./comparison-report.ts";

const named = (prefix, runs) => runs.map((run, index) => ({ name: `${prefix}${index + 1}`, run }));

function compare(baseline, candidate, otherHardware) {
  const result = compareSides({ baseline: named("a", baseline), candidate: named("b", candidate) }, otherHardware);
  return { ...result, codes: result.reasons.map(({ code }) => code), exit: comparisonExitCode(result) };
}

/** The sides take turns, and the candidate sets one flag. `changed` and `shared` add to `runOf`'s options. */
function judge(before, after, changed = {}, shared = {}) {
  const side = (rates, first, options) =>
    rates.map((rate, index) => runOf({ rates: around(rate), minute: first + index * 20, ...shared, ...options }));
  const provenance = { engineFlags: { quantization: "fp8" }, ...shared.provenance, ...changed.provenance };
  return compare(side(before, 0, {}), side(after, 10, { ...changed, provenance }));
}

const SLOW = [1000, 1010, 990];
const FAST = [1250, 1260, 1240];
const hourly = (hourlyUsd, gpus = 1) => ({ model: "dedicated-hourly", gpus, hourlyUsd });

describe("verdicts", () => {
  test.each([
    [FAST, "cheaper", 0],
    [[800, 810, 790], "more-expensive", 0],
    [[1001, 1012, 993], "equivalent", 0],
    [[900, 1300, 1100], "no-winner", 3],
  ])("runs at %j are %s", (rates, verdict, exit) => {
    expect(judge(SLOW, rates)).toMatchObject({ verdict, exit, design: "runs", changes: ["quantization"] });
  });

  test("a quarter more throughput is a fifth less cost", () => {
    const { throughputChangePercent, costChangePercent } = judge(SLOW, FAST);
    expect(throughputChangePercent.estimate).toBeCloseTo(25, 1);
    expect(costChangePercent.estimate).toBeCloseTo(-20, 1);
  });

  test("swapping the sides inverts the ratio, and never names another winner", () => {
    const rates = fc.uniqueArray(fc.integer({ min: 500, max: 2000 }), { minLength: 6, maxLength: 6 });
    const OPPOSITE = { cheaper: "more-expensive", "more-expensive": "cheaper" };
    fc.assert(
      fc.property(rates, (all) => {
        const sorted = all.toSorted((a, b) => a - b);
        const [a, b] = [sorted.slice(0, 3), sorted.slice(3)];
        const [there, back] = [judge(a, b), judge(b, a)];
        expect((100 + there.costChangePercent.low) * (100 + back.costChangePercent.high)).toBeCloseTo(1e4, 5);
        expect(OPPOSITE[there.verdict]).toBe(back.verdict in OPPOSITE ? back.verdict : undefined);
      }),
      { numRuns: 30 },
    );
  });

  test("one run a side is described block by block, however large the change", () => {
    const result = judge([1000], [3000]);
    expect(result).toMatchObject({ verdict: "not-calibrated", state: "descriptive", design: "blocks", exit: 3 });
    expect(result.throughputChangePercent.low).toBeCloseTo(200);
    expect(judge(SLOW, [3000])).toMatchObject({ verdict: "not-calibrated", throughputChangePercent: { low: null } });
  });

  test("loads that disagree have no winner", () => {
    const side = (low, high, first, provenance) =>
      [0, 1, 2].map((n) =>
        runOf({
          loads: { "closed:1": around(low + n), "closed:8": around(high + n) },
          minute: first + n * 20,
          provenance,
        }),
      );
    const result = compare(side(200, 1000, 0), side(150, 1500, 10, { engineFlags: { quantization: "fp8" } }));
    expect(result).toMatchObject({ verdict: "no-winner", conditionId: "closed:8", codes: ["within-noise"] });
  });

  test.each([
    ["no-change", { provenance: { engineFlags: {} } }, {}],
    ["several-flags", { provenance: { engineFlags: { a: "1", b: "2" } } }, {}],
    ["model-not-pinned", {}, { provenance: { modelRevision: "main" } }],
    ["simulated", {}, { simulated: true }],
    ["not-alternated", { minute: 100 }, {}],
  ])("with %s, a verdict is not one to decide by", (code, changed, shared) => {
    expect(judge(SLOW, FAST, changed, shared)).toMatchObject({ verdict: "cheaper", codes: [code], exit: 3 });
  });

  test.each([
    ["client-bound", { block: { clientBound: true } }, {}],
    ["concurrency-not-reached", { block: { peakInFlight: 7 } }, {}],
    ["slo-missed", {}, { slo: { e2eP95Ms: 900 } }],
    ["chunked-prefill-only", { provenance: { engineFlags: { "--enable-chunked-prefill": "true" } } }, {}],
    ["max-num-seqs-unexercised", { provenance: { engineFlags: { max_num_seqs: "9" } } }, {}],
  ])("with %s, there is no verdict", (code, changed, shared) => {
    expect(judge(SLOW, FAST, changed, shared)).toMatchObject({ verdict: null, codes: [code], exit: 3 });
  });

  test("answers 5% shorter are the same work, and any shorter are not", () => {
    const [limit, past] = [1900, 1899].map((answerTokens) =>
      judge([20e3, 20.1e3], [30e3, 30.1e3], { answerTokens }, { answerTokens: 2000 }),
    );
    expect(limit.verdict).toBe("cheaper");
    expect(past).toMatchObject({ verdict: "output-changed", codes: ["output-differs"], exit: 3 });
  });

  test("more answers cut off at the cap are a changed output", () => {
    const block = { requests: { finishReasons: { stop: 47, length: 20 } } };
    expect(judge(SLOW, FAST, { block })).toMatchObject({ verdict: "output-changed", codes: ["cap-hits-differ"] });
  });
});

describe("prices", () => {
  test("a typed rate alone changes no cost", () => {
    const result = judge(SLOW, [1001, 1011, 991], { cost: hourly("7.20") });
    expect(result).toMatchObject({ verdict: "equivalent", judgedIn: "baseline-rate" });
  });

  test("two GPUs that are faster can still cost more", () => {
    const provenance = { engineFlags: { tensor_parallel_size: "2" } };
    const result = judge(SLOW, FAST, { cost: hourly("7.20", 2), provenance });
    expect(result).toMatchObject({ verdict: "more-expensive", speed: "faster", changes: ["hardware"], exit: 0 });
    expect(result.costChangePercent.estimate).toBeCloseTo(60, 1);
  });

  test("different cost models compare only speed", () => {
    const result = judge(SLOW, FAST, { cost: { model: "user-supplied", totalUsd: "1.00" } });
    expect(result).toMatchObject({ verdict: null, speed: "faster", costChangePercent: null, exit: 0 });
  });
});

describe("fails closed", () => {
  test.each([
    ["smoke", { mode: "smoke" }],
    ["incomplete", { status: "cancelled" }],
    ["invalid-responses", { block: { valid: false, requests: { valid: 66, failed: 1 } } }],
    ["too-few-blocks", { rates: [100, 101] }],
    ["too-short", { requests: 66 }],
    ["warmups-overlap", { workload: { warmupsDisjoint: false } }],
    ["several-changes", { model: "other" }],
    ["workload-differs", { workload: { sha256: "f".repeat(64) } }],
    ["workload-differs", { workload: { promptCache: "warm" } }],
    ["workload-differs", { workload: { seed: 7 } }],
    ["workload-differs", { request: { maxTokens: 64 } }],
    ["workload-differs", { requests: 80 }],
    ["workload-differs", { slo: { ttftP95Ms: 500 } }],
    ["workload-differs", { provenance: { cachePolicy: "warm" } }],
    ["modes-differ", { mode: "measure" }],
    ["same-run", { rates: around(1000) }],
  ])("on %s: %j", (code, changed) => {
    const nothing = { verdict: null, costChangePercent: null, throughputChangePercent: null };
    expect(judge([1000], [1250], changed)).toMatchObject({ ...nothing, state: "incompatible", codes: [code], exit: 2 });
  });

  test("on a side that is two configurations, and names the file at fault", () => {
    const [a, b, c] = [{}, { model: "other" }, { mode: "smoke" }].map((options, n) =>
      runOf({ rates: around(1000 + n), ...options }),
    );
    expect(compare([a, b], [runOf({ rates: around(900) })]).codes).toEqual(["side-differs"]);
    expect(compare([a], [b, c]).reasons[0].message).toMatch(/^b2: A smoke run/);
  });

  test("on different counts, when the manifest has no one count", () => {
    const [a, b] = [67, 80].map((requests) =>
      edited(runOf({ requests }), { "manifest.traffic.requestsPerBlock": null }),
    );
    expect(compare([a], [b]).codes).toEqual(["counts-differ"]);
  });
});

describe("other tools' results", () => {
  const vllm = (rates, fields) => rates.map((rate) => runIn(JSON.stringify(vllmResult({ rate, ...fields }))));
  const guidellm = (options) => [runIn(JSON.stringify(guidellmResult(options)))];

  test("one file a side has no interval, and repeats give a verdict that is not eligible", () => {
    const single = compare(vllm([1000]), vllm([1250]));
    expect(single).toMatchObject({ verdict: "not-calibrated", throughputChangePercent: { low: null } });
    const repeated = compare(vllm(SLOW), vllm(FAST));
    expect(repeated).toMatchObject({ speed: "faster", verdict: null, decisionEligible: false, exit: 3 });
  });

  test("a rate that the server kept up with shows no saving", () => {
    const at = (request_rate) => compare(vllm(SLOW, { request_rate }), vllm([1001, 1011, 991], { request_rate }));
    expect(at(10)).toMatchObject({ speed: null, codes: expect.arrayContaining(["below-saturation"]) });
    expect(at(20).speed).toBe("equivalent");
  });

  test("vLLM's results at several loads are joined into sweeps, in any order", () => {
    const low = { max_concurrency: 1, num_prompts: 200 };
    const baseline = [...vllm([100, 101, 99], low), ...vllm(SLOW)];
    const result = compare(baseline, [...vllm(FAST), ...vllm([150, 151, 149], low)]);
    expect(result.speed).toBe("faster");
    expect(result.runs).toHaveLength(6);
    const changes = result.conditions.map((each) => [
      each.conditionId,
      Math.round(each.throughputChangePercent.estimate),
    ]);
    expect(Object.fromEntries(changes)).toEqual({ "closed:1": 50, "closed:8": 25 });
  });

  test("a load that only one side has is left out, and the scope says so", () => {
    const result = compare([...vllm([1000]), ...vllm([100], { max_concurrency: 1 })], vllm([1250]));
    expect(result.conditions.map(({ conditionId }) => conditionId)).toEqual(["closed:8"]);
    expect(result.scope).toMatch(/Of 2 loads, 1 that not every run has is left out/);
  });

  test.each([
    ["counts-differ", { num_prompts: 500 }],
    ["no-shared-load", { max_concurrency: 4 }],
    ["input-differs", { total_input_tokens: 40_000, total_token_throughput: undefined }],
  ])("vLLM's are incompatible on %s", (code, fields) => {
    expect(compare(vllm([1000]), vllm([1250], fields))).toMatchObject({ codes: [code], exit: 2 });
  });

  test("GuideLLM's timed runs may differ in count, and their models are told apart", () => {
    const result = compare(guidellm({}), guidellm({ rate: 1250, requests: 500, model: "org/other" }));
    expect(result).toMatchObject({ state: "descriptive", changes: ["model"] });
  });

  test("two tools are never compared", () => {
    expect(compare(vllm([1000]), guidellm({ rate: 1250 })).reasons[0].message).toMatch(/the load generator/);
  });
});
