import fc from "fast-check";
import { expect, test } from "vitest";
import { exitCodeOf } from "../compare/judgement.ts";
import { around, goldenRuns } from "../test-support/runs.ts";
import { judgeGolden } from "./judge-golden.ts";
import { checkGoldenSetup } from "./setup.ts";

function judge(runs) {
  const golden = judgeGolden(runs);
  return { ...golden, codes: golden.reasons.map(({ code }) => code), exit: exitCodeOf(golden) };
}

const at = (start, options) => goldenRuns(undefined, (position) => (position.startsWith(start) ? options : {}));

test("a clear change is recommended, in whatever order the positions are given", () => {
  const golden = judge(goldenRuns().toReversed());
  expect(golden).toMatchObject({ verdict: "cheaper", codes: [], exit: 0 });
  expect(golden.treatment).toEqual({ name: "max_num_seqs", baseline: "1", candidate: "8", concurrency: 8 });
  expect(golden.decisionSummary).toMatch(/use the candidate \(max_num_seqs: 8\).*says nothing of latency/);
  expect(golden.positions.map(({ position }) => position).join(" ")).toBe("B1 C1 B2 C2 B3 C3");
});

test("a worse candidate recommends the baseline, and names the SLO that was met", () => {
  const golden = judge(goldenRuns([1000, 500, 1010, 505, 990, 495], () => ({ slo: { ttftP95Ms: 1000 } })));
  expect(golden).toMatchObject({ verdict: "more-expensive", exit: 0 });
  expect(golden.decisionSummary).toMatch(/use the baseline \(max_num_seqs: 1\).*met the first-token SLO/);
});

test("steady drift is told apart from the treatment, whatever their sizes", () => {
  fc.assert(
    fc.property(fc.integer({ min: -50, max: 300 }), fc.integer({ min: -10, max: 10 }), (change, drift) => {
      const rate = (step) => (1000 + step / 1e6) * (1 + drift / 100) ** step * (1 + ((step % 2) * change) / 100);
      const golden = judge(goldenRuns([0, 1, 2, 3, 4, 5].map(rate)));
      expect(golden.throughputChangePercent.estimate).toBeCloseTo(change, 4);
      expect(golden.driftPercent.estimate).toBeCloseTo(drift, 4);
    }),
    { numRuns: 30 },
  );
});

test("noise is inconclusive: the treatment is recorded, and nothing is recommended", () => {
  const golden = judge(goldenRuns([1000, 1200, 1150, 950, 900, 1100]));
  expect(golden).toMatchObject({ verdict: "no-winner", decisionSummary: null, treatment: { candidate: "8" }, exit: 3 });
});

test("the one change may be the server's release, with its image and CUDA", () => {
  const release = { serverVersion: "0.17.0", imageDigest: `sha256:${"f".repeat(64)}`, cudaVersion: "13.0" };
  const golden = judge(at("C", { provenance: { ...release, engineFlags: { max_num_seqs: "1" } } }));
  expect(golden).toMatchObject({ treatment: { name: "server", candidate: "0.17.0 sha256:ffffffffffff" }, exit: 0 });
});

test.each([
  ["positions-missing", /none has --sequence-position C3/, goldenRuns().slice(0, 5)],
  ["positions-missing", /these are 7/, [...goldenRuns(), goldenRuns()[0]]],
  ["positions-missing", /B1, C1/, []],
  ["variants-differ", /--variant/, at("B2", { provenance: { variant: "candidate" } })],
  ["out-of-order", /one by one/, at("B3", { minute: 5 })],
  ["out-of-order", /overlap/, at("C1", { minute: 0 })],
  ["incomplete", /^C2: /, at("C2", { status: "stopped" })],
  ["no-change", /Declare one/, at("C", { provenance: { engineFlags: { max_num_seqs: "1" } } })],
  ["several-changes", /max_num_seqs, model/, at("C", { model: "other" })],
  ["side-differs", /hardware/, at("B3", { provenance: { acceleratorFingerprintSha256: "f".repeat(64) } })],
  ["workload-differs", /--seed/, at("C3", { workload: { seed: 1 } })],
  ["too-short", /200 requests/, at("", { requests: 66 })],
  ["not-one-concurrency", /closed-loop/, at("", { loads: { "poisson:5": around(500) } })],
])("%s is incompatible: %s", (code, message, runs) => {
  const golden = judge(runs);
  expect(golden).toMatchObject({ codes: [code], exit: 2, throughputChangePercent: null, phaseContrasts: null });
  expect(golden.reasons[0].message).toMatch(message);
});

test.each([
  ["output-differs", "output-changed", at("C2", { answerTokens: 94 })],
  ["slo-missed", null, at("", { slo: { e2eP95Ms: 1500 } })],
  ["client-bound", null, at("B2", { block: { clientBound: true } })],
  ["max-num-seqs-unexercised", null, at("C", { provenance: { engineFlags: { max_num_seqs: "9" } } })],
  ["max-num-seqs-unreadable", null, at("C", { provenance: { engineFlags: { max_num_seqs: "08" } } })],
  ["repetition-differs", "output-changed", at("C", { block: { repetition: 0.9 } })],
  ["input-differs", null, at("B", { block: { inputTokens: 67 * 2000 } })],
  ["not-live", "cheaper", at("B3", { provenance: { evidenceSource: "unverified_endpoint" } })],
  ["flags-not-verified", "cheaper", at("C1", { provenance: { engineFlagsProvenance: "operator_attested" } })],
])("%s gives the verdict %s, and no recommendation", (code, verdict, runs) => {
  expect(judge(runs)).toMatchObject({ codes: [code], verdict, decisionSummary: null, exit: 3 });
});

test("two GPUs at the price of one get no verdict, and at their own are dearer", () => {
  const twoGpus = (hourlyUsd) =>
    goldenRuns([1000, 1500, 1010, 1510, 990, 1490], (position) => ({
      provenance: { engineFlags: {} },
      ...(position.startsWith("C") && { cost: { model: "dedicated-hourly", gpus: 2, hourlyUsd } }),
    }));
  expect([judge(twoGpus("3.60")), judge(twoGpus("7.20"))]).toMatchObject([
    { verdict: null, codes: ["same-price"] },
    { verdict: "more-expensive", codes: [] },
  ]);
});

test("a server that never went down can show a difference, and cannot show that there is none", () => {
  const unseen = (rates) => judge(goldenRuns(rates, () => ({ requests: 72, provenance: { restartUnseen: true } })));
  expect([unseen(undefined), unseen([1000, 1001, 999, 1003, 1002, 998])]).toMatchObject([
    { verdict: "cheaper", exit: 0 },
    { verdict: "equivalent", codes: ["never-seen-down"], decisionSummary: null, exit: 3 },
  ]);
});

test("a change of slots that is smaller than a part-filled last round is not recommended", () => {
  const small = (requests) => judge(goldenRuns([1000, 1061, 1001, 1062, 999, 1060], () => ({ requests }))).codes;
  expect([small(67), small(72)]).toEqual([["last-round"], []]);
});

test("a set-up's faults are known from two manifests, before any traffic", () => {
  const [B1, C1] = at("C", { provenance: { engineFlags: { max_num_seqs: "64" }, cachePolicy: "unknown" } });
  expect(checkGoldenSetup(B1.manifest, C1.manifest)).toMatchObject({
    refusals: [{ code: "workload-differs" }],
    blockers: [{ code: "max-num-seqs-unexercised" }],
    unpinned: [{ code: "cache-policy-unknown" }],
  });
});
