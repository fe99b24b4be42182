import { usdSchema } from "@throttle/pricing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compareSides } from "../compare/compare-sides.ts";
import { comparisonReportSchema } from "../compare/comparison-report.ts";
import { runReportSchema } from "../evidence/run-report.ts";
import { judgeGolden } from "../golden/judge-golden.ts";
import { edited, pathsIn, problemWith } from "../test-support/edits.ts";
import { guidellmResult, vllmResult } from "../test-support/foreign-results.ts";
import { around, goldenRuns, runOf } from "../test-support/runs.ts";
import { runIn } from "../test-support/shared-data.ts";
import { readEvidence, withHourlyRate } from "./read-evidence.ts";

const read = (json) => runIn(JSON.stringify(json));
const priced = (json) => withHourlyRate(read(json), usdSchema.parse("3.60"));
const pairOf = (a, b) => compareSides({ baseline: [{ name: "a", run: a }], candidate: [{ name: "b", run: b }] });

describe("our own files", () => {
  test("any sound run reads back as it was written", () => {
    const rates = fc.array(fc.double({ min: 0.5, max: 1e5, noNaN: true }), { minLength: 1, maxLength: 5 });
    fc.assert(
      fc.property(rates, fc.integer({ min: 1, max: 5000 }), (rates, requests) => {
        const run = runOf({ rates, requests });
        expect(read(run)).toEqual(run);
      }),
      { numRuns: 40 },
    );
  });

  test("a comparison and a golden result read back too", () => {
    for (const result of [judgeGolden(goldenRuns()), pairOf(runOf(), runOf({ rates: around(1200) }))]) {
      expect(read(result)).toEqual(result);
      expect(problemWith({ ...result, version: 2 })).toMatch(/of version 2.*Upgrade Throttle/);
    }
  });

  test.each([
    ["conditions.0.usdPerMillion.output.mean", 0.5, "conditions.0.usdPerMillion.output.mean"],
    ["conditions.0.blocks.1.outputTokens", 9000, "totals.usdPerMillionOutput"],
    ["conditions.0.blocks.1.seconds", 5, "conditions.0.seconds"],
    ["conditions.0.blocks.0.requests.failed", 1, "a block's count of requests"],
    ["conditions.0.blocks", (blocks) => blocks.slice(1), "the run's count of requests"],
    ["conditions.0.load.value", 16, "the manifest's list of loads"],
    ["manifest.cost.hourlyUsd", "1.00", "totals.costUsd"],
    ["manifest.provenance.modelRevision", null, "decisionEligible"],
    ["totals.seconds", 19, "the run's duration"],
    ["endedAt", "2026-01-01T00:00:00.000Z", "the run's start or end"],
    ["endedAt", "2027-01-01T01:00:00.000Z", "the run's start or end"],
  ])("an edit to %s is found", (path, value, field) => {
    expect(problemWith(edited(runOf(), { [path]: value }))).toContain(`contradicts itself: ${field} does`);
  });

  test("a time may be rewritten with an offset, as PowerShell does", () => {
    const run = read({ ...runOf(), startedAt: "2027-01-01T05:30:00+05:30" });
    expect(run.startedAt).toBe("2027-01-01T00:00:00.000Z");
  });

  test("a missing manifest and a newer version are each named", () => {
    expect(problemWith({ ...runOf(), manifest: undefined })).toMatch(/manifest is missing/);
    expect(problemWith({ ...runOf(), version: 2 })).toMatch(/of version 2.*Upgrade Throttle/);
  });
});

describe("vllm bench serve", () => {
  test("a URL or a key in its names is not kept, and two folders' files stay two models", () => {
    const named = (model_id) => read(vllmResult({ model_id, label: "http://CANARY:8000" }));
    const runs = ["https://CANARY/a/m.gguf?token=CANARY", "https://CANARY/b/m.gguf", "https://u:CANARY@CANARY"].map(
      named,
    );
    expect(JSON.stringify(runs)).not.toContain("CANARY");
    expect(new Set(runs.map(({ manifest }) => manifest.model)).size).toBe(3);
  });

  test("is priced from its duration and tokens, and its ITL is the gap between chunks", () => {
    const [condition] = priced(vllmResult()).conditions;
    expect(condition.usdPerMillion.output).toEqual({ mean: expect.closeTo(1), low: null, high: null });
    expect(condition).toMatchObject({ ttftMs: { p50: 40, p95: null, p99: 70 }, tpotMs: { p50: 7 }, e2eMs: null });
    expect(condition.chunkGapMs.p50).toBe(15);
  });

  test.each([
    [{ max_concurrency: null }, "closed:400"],
    [{ max_concurrency: 1000 }, "closed:400"],
    [{ request_rate: 2.5 }, "poisson:2.5"],
    [{ request_rate: 2.5, burstiness: 100 }, "constant:2.5"],
  ])("%j is the load %s", (fields, id) => {
    expect(read(vllmResult(fields)).conditions[0].id).toBe(id);
  });

  test("Python's bare Infinity and NaN are read", () => {
    const python = (fields) => runIn(JSON.stringify(vllmResult(fields), null, 2).replace(/"(-?Infinity|NaN)"/g, "$1"));
    expect(python({ request_rate: 2, burstiness: "Infinity" }).conditions[0].id).toBe("constant:2");
    const { conditions } = python({ request_rate: "Infinity", mean_tpot_ms: "NaN", other: ["-Infinity", "NaN"] });
    expect(conditions).toMatchObject([{ id: "closed:8", tpotMs: null }]);
  });

  test("an old file's failures are the requests that did not complete", () => {
    expect(read(vllmResult({ completed: 398, failed: undefined })).totals.failed).toBe(2);
  });

  test.each([
    [{ duration: 30 }, /output_throughput does not agree/],
    [{ total_input_tokens: 1 }, /total_token_throughput does not agree/],
    [{ completed: 401 }, /completed does not agree/],
    [{ total_output_tokens: undefined }, /total_output_tokens is missing/],
    [{ ramp_up_strategy: "linear" }, /ramp-up run/],
  ])("%j is refused", (fields, problem) => {
    expect(problemWith(vllmResult(fields))).toMatch(problem);
  });

  test("appended results read alike with any line ends and blank lines", () => {
    const entries = fc.array(fc.tuple(fc.integer({ min: 1, max: 1e5 }), fc.constantFrom("\n", "\r\n", "\r", "\n \n")), {
      minLength: 1,
    });
    fc.assert(
      fc.property(entries, (entries) => {
        const { documents } = readEvidence(
          entries.map(([rate, end]) => JSON.stringify(vllmResult({ rate })) + end).join(""),
        );
        const rates = documents.map(({ conditions }) => Math.round(conditions[0].outputTokensPerSecond.mean));
        expect(rates).toEqual(entries.map(([rate]) => rate));
      }),
      { numRuns: 30 },
    );
  });

  test("a fault is named by its place", () => {
    expect(readEvidence('\n{\r\n  "a": 1,\r\n}').problem).toMatch(/not JSON at line 4/);
    const line = JSON.stringify(vllmResult());
    expect(readEvidence(`${line}\n${line.slice(0, 50)}`).problem).toMatch(/not JSON at line 2/);
    expect(readEvidence(`${line}\n{"num_prompts":1}`).problem).toMatch(/^\(entry 2\) looks like a vllm bench result/);
  });
});

describe.each([false, true])("GuideLLM (legacy: %s)", (legacy) => {
  test("its ITL is our TPOT, its latency is in seconds, and unfinished requests are not failures", () => {
    const run = priced(guidellmResult({ legacy }));
    expect(run.manifest.model).toBe("org/m");
    expect(run.conditions).toMatchObject([
      {
        ...{ id: "closed:8", valid: true, requests: { valid: 400, cancelled: 3, failed: 0 } },
        ...{ e2eMs: { p50: 800 }, tpotMs: { p50: 7 }, usdPerMillion: { output: { mean: expect.closeTo(1) } } },
      },
    ]);
  });

  test("each benchmark of a sweep is a load", () => {
    const strategies = [
      { type_: "synchronous" },
      { type_: "throughput", max_concurrency: 64 },
      { type_: "constant", rate: 10 / 3 },
    ];
    const { conditions } = read(guidellmResult({ legacy, strategies }));
    expect(conditions.map(({ id }) => id)).toEqual(["closed:1", "closed:64", "constant:3.33333"]);
  });

  test("no URL, path or prompt is kept", () => {
    const run = read(guidellmResult({ legacy, model: "/home/private/models/m" }));
    expect(run.manifest.model).toMatch(/^m#\w{6}$/);
    expect(JSON.stringify(run)).not.toMatch(/private/);
  });

  test.each(["duration", "metrics.output_token_count.successful.total_sum"])("an edit to %s is found", (path) => {
    const json = edited(guidellmResult({ legacy }), { [`benchmarks.0.${path}`]: (value) => value * 1.1 });
    expect(problemWith(json)).toMatch(/contradicts itself/);
  });
});

test("a newer GuideLLM report is refused", () => {
  expect(problemWith(edited(guidellmResult(), { "metadata.version": 3 }))).toMatch(/version 3.*Upgrade Throttle/);
});

test("a rate prices only a run that has none", () => {
  const run = runOf();
  expect(withHourlyRate(run, usdSchema.parse("9"))).toBe(run);
});

test("1,000 entries are read, and one more is refused", () => {
  const line = `${JSON.stringify(vllmResult())}\n`;
  expect(readEvidence(line.repeat(1000)).documents).toHaveLength(1000);
  expect(readEvidence(line.repeat(1001)).problem).toMatch(/over 1000 entries/);
});

test("any text that is not a result is refused with a cure", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json()), (text) => {
      expect(readEvidence(text).problem).toMatch(/Give a report/);
    }),
  );
});

test.each([
  ["our", runOf()],
  ["vLLM's", vllmResult()],
  ["GuideLLM's", guidellmResult()],
])("with any one part replaced, %s file is refused or gives a well-formed comparison", (_, json) => {
  const value = fc.oneof(
    fc.constantFrom(undefined, null, 0, -1, 1e-300, 1e300, "", [], {}),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const other = priced(json);
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(json)), value, (path, value) => {
      const { problem, documents } = readEvidence(JSON.stringify(edited(json, { [path]: value })));
      if (problem) return void expect(problem).toMatch(/\. (Give|Run|Upgrade) /);
      const run = runReportSchema.parse(withHourlyRate(documents[0], usdSchema.parse("3.60")));
      expect(comparisonReportSchema.parse(pairOf(other, run)).decisionEligible).toBe(false);
    }),
    { numRuns: 150 },
  );
});
