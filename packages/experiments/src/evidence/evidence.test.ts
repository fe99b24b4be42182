import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../../fixtures/support/temporary.ts";
import { around, runOf } from "../test-support/runs.ts";
import { assembleReport } from "./assemble.ts";
import { billFor, mostCost, runCost } from "./cost-model.ts";
import { checkFree, makeEvidenceFolder, saveEvidence } from "./evidence-file.ts";

const codes = ({ reasons }) => reasons.map(({ code }) => code);
const SWEEP = { "closed:1": around(200), "closed:4": around(700), "closed:16": around(1000) };

test("a sound, pinned run is decision-grade, at the rate times the time over the tokens", () => {
  const { decisionEligible, best, conditions } = runOf({ rates: [1000, 1000, 1000] });
  expect([decisionEligible, best.state]).toEqual([true, "supported"]);
  expect(conditions[0].usdPerMillion).toMatchObject({
    ...{ output: { mean: expect.closeTo(1, 9) }, input: { mean: expect.closeTo(2, 9) } },
    blended: { mean: expect.closeTo(2 / 3, 9) },
  });
});

test.each([
  ["too-few-blocks", { rates: [1000, 1010], requests: 100 }],
  ["too-short", { requests: 66 }],
  ["concurrency-not-reached", { block: { peakInFlight: 7 } }],
  ["client-bound", { block: { clientBound: true } }],
  ["invalid-responses", { block: { valid: false, requests: { failed: 1 } } }],
  ["incomplete", { block: { valid: false } }],
  ...[{ achievedRate: 9.4 }, { schedulerLagMs: { p95: 101 } }].map((missed) => [
    "rate-not-kept",
    { loads: { "poisson:10": around(900) }, block: { openLoop: { targetRate: 10, achievedRate: 10, ...missed } } },
  ]),
])("a load is not decision-grade when %s", (code, options) => {
  const run = runOf(options);
  expect([codes(run.conditions[0]), run.decisionEligible]).toEqual([[code], false]);
});

test("sixty seconds will do in place of 200 requests", () => {
  expect(runOf({ requests: 10, rates: [50, 50, 50] }).decisionEligible).toBe(true);
});

test("an invalid load keeps its counts and has no figures, and a busy client gives no verdict", () => {
  const [invalid] = runOf({ block: { valid: false, requests: { failed: 1 } } }).conditions;
  expect(invalid).toMatchObject({
    usdPerMillion: null,
    outputTokensPerSecond: null,
    ttftMs: null,
    outputTokens: 20_100,
  });
  expect(runOf({ block: { clientBound: true } }).best).toMatchObject({ state: "none", conditionId: null });
});

test.each([
  ["not-a-benchmark", { mode: "smoke" }],
  ["over-cap", { request: { maxTokens: 64 } }],
  ["simulated", { simulated: true }],
  ["not-streamed", { request: { stream: false } }],
  ["client-cache", { workload: { clientCache: true } }],
  ["warmups-overlap", { workload: { warmupsDisjoint: false } }],
  ["not-live", { provenance: { evidenceSource: "unverified_endpoint" } }],
  ["cache-policy-unknown", { provenance: { cachePolicy: "unknown" } }],
  ["model-not-pinned", { provenance: { modelRevision: "main" } }],
  ["software-not-pinned", { provenance: { imageDigest: null, softwareEnvironmentDigest: `sha256:${"a".repeat(64)}` } }],
  ["hardware-not-pinned", { provenance: { acceleratorFingerprintSha256: null } }],
  ["versions-missing", { provenance: { driverVersion: null } }],
  ["versions-missing", { provenance: { acceleratorBackend: "metal" } }],
  ["flags-not-verified", { provenance: { engineFlagsProvenance: "operator_attested" } }],
])("a run is not eligible when %s", (code, options) => {
  expect(codes(runOf(options))).toEqual([code]);
});

// The p95s of these three loads are 650, 743 and 2,080 ms.
test.each([
  [1000, { state: "supported", conditionId: "closed:4" }, []],
  [745, { state: "inconclusive", conditionId: "closed:1" }, ["slo-unproven"]],
  [600, { state: "none", conditionId: null }, ["slo-missed"]],
  [null, { state: "inconclusive", conditionId: "closed:16", boundaryReached: true }, ["boundary-reached"]],
])("under an SLO of %s ms, a sweep gives the cheapest load that is known to meet it", (e2eP95Ms, answer, reasons) => {
  const { best } = runOf({ loads: SWEEP, slo: { e2eP95Ms } });
  expect([best, codes(best)]).toMatchObject([answer, reasons]);
});

test("one load with a very wide interval is inconclusive", () => {
  expect(codes(runOf({ rates: [1000, 350, 1000] }).best)).toEqual(["unsteady"]);
});

test("loads that cannot be told apart are inconclusive", () => {
  const { best } = runOf({ loads: { "closed:4": around(1000), "closed:8": around(990) } });
  expect([best.conditionId, codes(best)]).toEqual(["closed:4", ["intervals-overlap"]]);
});

test("an open loop that spends over a tenth of its time emptying is not the cost of its rate", () => {
  const openLoop = { targetRate: 10, achievedRate: 10, schedulerLagMs: { count: 67, p95: 1 } };
  const reasonsAt = (rate) => codes(runOf({ loads: { "poisson:10": around(rate) }, block: { openLoop } }).best);
  expect([reasonsAt(905), reasonsAt(895)]).toEqual([[], ["long-drain"]]);
});

test("a replay's rate is its tokens over its time, however its blocks differ", () => {
  const rate = (id) => runOf({ loads: { [id]: [100, 100, 1000] } }).conditions[0].outputTokensPerSecond.mean;
  expect([rate("closed:8"), rate("replay:1")]).toEqual([400, expect.closeTo(3000 / 21, 9)]);
});

test("a cheaper load that the client held back is not passed over, unless the server failed it anyway", () => {
  const sweep = (e2eP95Ms, lagMs) => {
    const run = runOf({ loads: { "poisson:4": around(400), "poisson:8": around(600) }, slo: { e2eP95Ms } });
    const [low, high] = run.conditions;
    const openLoop = { targetRate: 8, achievedRate: 6, schedulerLagMs: { p95: lagMs } };
    const blocks = high.blocks.map((block) => ({ ...block, openLoop, e2eMs: { p95: 5000 } }));
    const { best } = assembleReport({ ...run, conditions: [low, { ...high, openLoop, blocks }] });
    return [best.conditionId, ...codes(best)];
  };
  expect([sweep(null, 4500), sweep(1000, 4500), sweep(1000, 500)]).toEqual([
    ["poisson:4", "higher-load-not-offered"],
    ["poisson:4", "higher-load-not-offered"],
    ["poisson:4"],
  ]);
});

test("a lead that a part-filled last round could explain is no lead", () => {
  const loads = { "closed:8": around(930), "closed:16": around(1000), "closed:32": around(500) };
  expect([67, 96].map((requests) => codes(runOf({ loads, requests }).best))).toEqual([["last-round"], []]);
});

const SERVERLESS = { model: "serverless-active-seconds", activeSecondUsd: "0.0004", maxActiveWorkers: 3 };

test.each([
  [{ model: "unknown" }, undefined, undefined],
  [{ model: "dedicated-hourly", gpus: 2, hourlyUsd: "3.60" }, 100_000_000n, 100_000_000n],
  [{ ...SERVERLESS, billedActiveSeconds: null }, undefined, 120_000_000n],
  [{ ...SERVERLESS, billedActiveSeconds: 50 }, 20_000_000n, 120_000_000n],
  [{ model: "user-supplied", totalUsd: "2.50" }, 2_500_000_000n, 2_500_000_000n],
])("100 seconds under %j", (cost, spent, most) => {
  expect([runCost(cost, 100), mostCost(cost, 100)]).toEqual([spent, most]);
});

test("a bill is rounded up, by less than a nanodollar", () => {
  fc.assert(
    fc.property(fc.bigInt(1n, 10n ** 13n), fc.integer({ min: 1, max: 1e6 }), (price, ms) => {
      const excess = billFor(price, ms / 1000, 3600) * 3_600_000n - price * BigInt(ms);
      expect(excess >= 0n && excess < 3_600_000n).toBe(true);
    }),
  );
});

test("evidence is private, and writers at once each get a name of their own", async () => {
  const path = join(temporaryFolder(), "run.json");
  const paths = await Promise.all(["a", "b", "c"].map((text) => saveEvidence(path, text)));
  expect(paths.flatMap((each) => [readFileSync(each, "utf8"), statSync(each).mode & 0o777])).toEqual([
    "a",
    0o600,
    "b",
    0o600,
    "c",
    0o600,
  ]);
  expect(readdirSync(join(path, ".."))).toEqual(["run-2.json", "run-3.json", "run.json"]);
  await expect(checkFree(path, "--output")).rejects.toThrow("never overwritten");
});

test("a folder with anything in it is never used again", async () => {
  const folder = join(temporaryFolder(), "golden");
  mkdirSync(folder);
  expect(await makeEvidenceFolder(folder, "--output-dir")).toBe(folder);
  writeFileSync(join(folder, "B1.json"), "");
  await expect(makeEvidenceFolder(folder, "--output-dir")).rejects.toThrow("never overwritten");
  const twoAtOnce = await Promise.all([1, 2].map(() => makeEvidenceFolder(folder, undefined)));
  expect(twoAtOnce.map((path) => basename(path)).sort()).toEqual(["golden-2", "golden-3"]);
});
