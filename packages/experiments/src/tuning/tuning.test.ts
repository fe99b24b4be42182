import { readMetrics } from "@throttle/loadgen";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { edited, pathsIn } from "../test-support/edits.ts";
import { runOf } from "../test-support/runs.ts";
import { analyse } from "./analyse.ts";
import { artifactOf, canonicalSha256 } from "./artifact.ts";
import { audit } from "./audit.ts";
import { setupOf } from "./setup.ts";
import { WindowRecorder } from "./window.ts";

/** Evidence for an increase, in which every figure that has a limit stands at it. */
function evidence({ requests = 32, concurrency = 16, peakInFlight = concurrency, maxNumSeqs = 8, ...changes } = {}) {
  const { maxNumBatchedTokens = 2048, exclusiveMetrics = true, flagsRuntimeVerified = true, ...seen } = changes;
  const latency = (sumSeconds) => ({ sumSeconds, count: requests });
  const window = {
    ...{ seconds: 5, scrapes: 5, longestGapSeconds: 5, restarted: false, scopes: 1, preemptions: 0 },
    ...{ finishedRequests: requests, completedRequests: requests, outputTokens: requests },
    ...{ queue: latency(20), ttft: latency(20), e2e: latency(100) },
    ...{ peakRunning: maxNumSeqs, peakWaiting: 1, peakSwapped: 0, peakKvUse: 0.7, ...seen },
  };
  const setup = { maxNumSeqs, maxNumBatchedTokens, concurrency, flagsRuntimeVerified, exclusiveMetrics };
  return [setup, { requests, peakInFlight }, window];
}

const PRESSED = { preemptions: 1, peakKvUse: 0.9 };
const histogram = (sumSeconds, count = 32) => ({ sumSeconds, count });

function outcome(changes) {
  const { status, candidate, reasons } = analyse(...evidence(changes));
  return [status, candidate, ...reasons.map(({ code }) => code)];
}

describe("the analysis", () => {
  test.each([
    [{}, 10],
    [{ maxNumSeqs: 1 }, 2],
    [{ maxNumSeqs: 9 }, 12],
    [{ concurrency: 9, requests: 30 }, 9],
    [{ maxNumBatchedTokens: 9 }, 9],
    [{ peakWaiting: 16, peakSwapped: null, ttft: histogram(100) }, 10],
    [PRESSED, 6],
    [{ ...PRESSED, maxNumSeqs: 9, peakKvUse: 1 }, 6],
    [{ ...PRESSED, maxNumSeqs: 2 }, 1],
    [{ ...PRESSED, concurrency: 8, maxNumBatchedTokens: 8, peakWaiting: 0 }, 6],
  ])("at the limits, with %j, offers %i", (changes, candidate) => {
    expect(outcome(changes)).toEqual(["suggestion_available", candidate]);
  });

  test.each([
    ["metrics-not-attested", { exclusiveMetrics: false }],
    ["flags-not-verified", { flagsRuntimeVerified: false }],
    ["flags-impossible", { maxNumBatchedTokens: 7 }],
    ["too-few-requests", { requests: 31 }],
    ["too-few-requests", { concurrency: 9, requests: 29 }],
    ["concurrency-not-reached", { peakInFlight: 15 }],
    ["window-too-short", { seconds: 4.999 }],
    ["too-few-scrapes", { scrapes: 4 }],
    ["scrapes-too-sparse", { longestGapSeconds: 5.001 }],
    ["server-restarted", { restarted: true }],
    ["several-scopes", { scopes: 2 }],
    ...[
      "finishedRequests",
      "outputTokens",
      "preemptions",
      "queue",
      "ttft",
      "e2e",
      "peakRunning",
      "peakWaiting",
      "peakKvUse",
    ].map((name) => ["missing-metrics", { [name]: null }]),
    ...[31, 33].map((count) => [
      "request-count-mismatch",
      {
        ...{ finishedRequests: count, completedRequests: count, outputTokens: count },
        ...{ queue: histogram(20, count), ttft: histogram(20, count), e2e: histogram(100, count) },
      },
    ]),
    ["unclean-finishes", { completedRequests: 31 }],
    ["unclean-finishes", { completedRequests: null }],
    ["running-over-limit", { peakRunning: 9 }],
    ["more-than-offered", { peakWaiting: 17 }],
    ["more-than-offered", { concurrency: 7 }],
    ["latency-count-mismatch", { queue: histogram(20, 31) }],
    ["latency-count-mismatch", { ttft: histogram(20, 33) }],
    ["latency-count-mismatch", { e2e: histogram(100, 31) }],
    ["latencies-out-of-order", { ttft: histogram(19.999) }],
    ["latencies-out-of-order", { ttft: histogram(100.001) }],
    ["latencies-out-of-order", { queue: histogram(0), ttft: histogram(0), e2e: histogram(0) }],
    ["too-few-tokens", { outputTokens: 31 }],
    ["kv-use-over-full", { ...PRESSED, peakKvUse: 1.001 }],
  ])("one past a limit has too little evidence: %s, %j", (code, changes) => {
    expect(outcome(changes)).toEqual(["insufficient_evidence", null, code]);
  });

  test.each([
    ["limit-not-reached", { peakRunning: 7 }],
    ["limit-not-reached", { ...PRESSED, peakRunning: 7 }],
    ["swapping", { peakSwapped: 1 }],
    ["swapping", { ...PRESSED, peakSwapped: 1 }],
    ["preempted-with-room", { ...PRESSED, peakKvUse: 0.899 }],
    ["preempted-with-room", { preemptions: 1 }],
    ["no-lower-value", { ...PRESSED, maxNumSeqs: 1 }],
    ["no-queue", { peakWaiting: 0 }],
    ["short-queue", { queue: histogram(19.999) }],
    ["little-kv-room", { peakKvUse: 0.701 }],
    ["little-kv-room", { peakKvUse: 0.9 }],
    ["no-more-demand", { concurrency: 8 }],
    ["no-higher-value", { maxNumBatchedTokens: 8 }],
  ])("one past a limit has no clear signal: %s, %j", (code, changes) => {
    expect(outcome(changes)).toEqual(["no_clear_signal", null, code]);
  });
});

const engineFlags = { max_num_seqs: "8", max_num_batched_tokens: "2048" };
const SMOKE = edited(runOf({ loads: { "closed:16": [1000] } }), {
  mode: "smoke",
  decisionEligible: false,
  "totals.requests": 32,
  "conditions.0.peakInFlight": 16,
  "manifest.provenance.engineFlags": engineFlags,
});

describe("the preconditions", () => {
  const FLAGS = "provenance.engineFlags";
  test.each([
    [{ "tool.name": "guidellm" }, /own load generator/],
    [{ "traffic.loads": [] }, /one closed-loop load/],
    [{ "traffic.loads": (loads) => [...loads, ...loads] }, /one closed-loop load/],
    [{ "traffic.loads.0.kind": "poisson" }, /one closed-loop load/],
    [{ "traffic.blocks": 2 }, /one block/],
    [{ "workload.clientCache": true }, /every request/],
    [{ [`${FLAGS}.max_num_seqs`]: undefined }, /--engine-flag max_num_seqs=N/],
    [{ [`${FLAGS}.max_num_batched_tokens`]: undefined }, /--engine-flag max_num_batched_tokens=N/],
    ...["0", "08", "8.0", "1e3", "2147483648"].map((typed) => [{ [`${FLAGS}.max_num_seqs`]: typed }, /whole number/]),
  ])("refuse %j", (edits, problem) => {
    expect(setupOf(edited(SMOKE.manifest, edits), true)).toMatch(problem);
  });

  test.each([1, 2_147_483_647])("take a limit of %i", (maxNumSeqs) => {
    const manifest = edited(SMOKE.manifest, { [`${FLAGS}.max_num_seqs`]: String(maxNumSeqs) });
    expect(setupOf(manifest, true)).toMatchObject({ maxNumSeqs });
  });
});

describe("the safety audit", () => {
  const [setup, , window] = evidence();
  const artifact = artifactOf(SMOKE, setup, window);
  const offering = (candidate) => ({
    "safetyProjection.analysis.candidate_test_value": candidate,
    "safetyProjection.golden_handoff.candidate_value": candidate,
  });
  const broken = (edits) => audit(edited(artifact, edits), SMOKE).broken;
  const locks = pathsIn(artifact).filter(
    (path) =>
      path.startsWith("safetyProjection") && path.split(".").reduce((part, key) => part[key], artifact) === false,
  );

  test("passes a copy of a sound artifact, which has sixteen locks", () => {
    const audited = audit(artifact, SMOKE).artifact;
    expect([audited, audited.safetyProjection === artifact.safetyProjection, locks.length]).toEqual([
      artifact,
      false,
      16,
    ]);
  });

  test.each(locks)("refuses %s as anything but false", (path) => {
    for (const value of [true, 0, "false", null, undefined]) expect(broken({ [path]: value })).toEqual([path]);
  });

  test.each([
    ["safetyProjection.analysis.decision_effect", { "safetyProjection.analysis.decision_effect": "apply" }],
    ["window", { "window.url": "http://localhost/metrics" }],
    ["hash", { smokeReportSha256: "0".repeat(64) }],
    ["same-run", { "setup.maxNumBatchedTokens": 2049 }],
    ["shape", { "safetyProjection.analysis_status": "no_clear_signal" }],
    ["shape", { reasons: [{ code: "no-queue", message: "" }] }],
    ["attested", { "setup.exclusiveMetrics": false }],
    ["own-traffic", { "window.finishedRequests": 33 }],
    ["enough", { "window.scrapes": 4 }],
    ["limit-reached", { "window.peakRunning": 7 }],
    ["one-step", offering(11)],
    ["one-step", offering(8)],
    ["direction", offering(6)],
    ["direction", { "window.peakKvUse": 0.701 }],
    ["handoff", { "safetyProjection.golden_handoff.closed_loop_concurrency": 17 }],
  ])("finds %s broken by %j", (rule, edits) => {
    expect(broken(edits)).toEqual([rule]);
  });

  test.each([
    ["valid-smoke", { mode: "benchmark" }],
    ["valid-smoke", { "totals.failed": 1 }],
    ["no-decision", { decisionEligible: true }],
    ["no-decision", { "conditions.0.decisionGrade": true }],
    ["within-limits", { "manifest.provenance.engineFlags.max_num_batched_tokens": "9" }],
  ])("finds %s broken by a report with %j", (rule, edits) => {
    const report = edited(SMOKE, edits);
    const bound = { ...artifact, smokeReportSha256: canonicalSha256(report), setup: setupOf(report.manifest, true) };
    expect(audit(bound, report).broken).toEqual([rule]);
  });

  test("passes whatever the analysis makes of any evidence", () => {
    const changes = fc.record({
      maxNumSeqs: fc.integer({ min: 1, max: 17 }),
      maxNumBatchedTokens: fc.integer({ min: 1, max: 40 }),
      preemptions: fc.nat(1),
      peakKvUse: fc.constantFrom(0, 0.7, 0.8, 0.9, 1, null),
    });
    fc.assert(
      fc.property(changes, (drawn) => {
        const flags = { max_num_seqs: `${drawn.maxNumSeqs}`, max_num_batched_tokens: `${drawn.maxNumBatchedTokens}` };
        const report = edited(SMOKE, { "manifest.provenance.engineFlags": flags });
        const [drawnSetup, , drawnWindow] = evidence(drawn);
        expect(audit(artifactOf(report, drawnSetup, drawnWindow), report).kind).toBe("passed");
      }),
    );
  });

  test("binds a report by its content, and not by the order of its keys", () => {
    const reordered = Object.fromEntries(Object.entries(SMOKE).reverse());
    expect(audit(artifact, reordered).kind).toBe("passed");
    expect(audit(artifact, { ...SMOKE, note: "edited" }).broken).toEqual(["hash"]);
  });
});

describe("the window", () => {
  function windowOf(...scrapes) {
    const [first, ...rest] = scrapes.map((lines) => readMetrics(`${lines.map((line) => `vllm:${line}`).join("\n")}\n`));
    const recorder = new WindowRecorder(first, 0);
    for (const [index, reading] of rest.entries()) recorder.add(reading, (index + 1) ** 2 * 1000);
    return recorder.window();
  }

  test("has each gauge's peak, unless a scrape lacked it", () => {
    const scrapes = [
      ["num_requests_running 1", "num_requests_waiting 5"],
      ["num_requests_running 3"],
      ["num_requests_running 0", "num_requests_waiting 0"],
    ];
    expect(windowOf(...scrapes)).toMatchObject({
      peakRunning: 3,
      peakWaiting: null,
      peakSwapped: null,
      scrapes: 3,
      seconds: 4,
      longestGapSeconds: 3,
    });
  });

  test("sees a restart that the first and last scrapes hide", () => {
    expect(windowOf(...[10, 2, 50].map((count) => [`generation_tokens_total ${count}`])).restarted).toBe(true);
  });

  test.each(["engine", "model_name", "pod"])("counts two values of %s as two scopes", (label) => {
    const lines = ["a", "b"].map((value) => `generation_tokens_total{${label}="${value}"} 1`);
    expect([windowOf(lines).scopes, windowOf(lines.slice(1)).scopes]).toEqual([2, 1]);
  });

  test("takes only stop and length for a clean finish", () => {
    const finishes = (count) =>
      ["stop", "length", "repetition", "abort"].map(
        (why) => `request_success_total{finished_reason="${why}"} ${count}`,
      );
    expect(windowOf(finishes(0), finishes(1))).toMatchObject({ finishedRequests: 4, completedRequests: 2 });
  });
});
