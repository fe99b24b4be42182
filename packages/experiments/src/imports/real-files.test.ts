import { usdSchema } from "@throttle/pricing";
import { describe, expect, test } from "vitest";
import { edited, problemWith } from "../test-support/edits.ts";
import { dataText, HAS_DATA, runIn } from "../test-support/shared-data.ts";
import { withHourlyRate } from "./read-evidence.ts";

describe.skipIf(!HAS_DATA)("throttle-pro's reports", () => {
  const report = () => JSON.parse(dataText("throttle-pro/golden/B1.json"));

  test.each([
    ["vllm", "5.377", "1.429"],
    ["sglang", "3.086", "0.892"],
    ["ollama", "4.734", "1.192"],
    ["lmdeploy", "3.365", "0.863"],
  ])("%s costs the published $%s and $%s a million", (stack, ...published) => {
    const { conditions } = runIn(dataText(`throttle-pro/five-stack/${stack}-throttle-c1-c4.json`));
    expect(conditions.map(({ id }) => id)).toEqual(["closed:1", "closed:4"]);
    expect(conditions.map(({ usdPerMillion }) => usdPerMillion.output.mean.toFixed(3))).toEqual(published);
  });

  test.each([
    "conditions.0.blocks.1.wall_duration_seconds",
    "conditions.0.blocks.1.diagnostic_metrics.completion_tokens",
    "conditions.0.metrics.cost_per_million_output_tokens",
    "conditions.0.request_counts.valid",
    "cost_summary.total_cost",
    "manifest.cost.total_hourly_rate",
    "run_totals.requests_started",
    "run_totals.elapsed_seconds",
  ])("an edit to %s is found", (path) => {
    expect(problemWith(edited(report(), { [path]: (value) => value * 2 }))).toMatch(/contradicts itself/);
  });

  test.each([
    [{ schema_version: "1.0" }, /schema 2\.0/],
    [{ manifest: undefined }, /manifest is missing/],
    [{ "manifest.engine.backend": "guidellm" }, /only its native backend/],
    [{ "run_totals.cache_enabled": true }, /own cache/],
    [{ artifact_type: "throttle_golden_live_comparison" }, /Pass its six reports/],
  ])("%j is refused", (edits, problem) => {
    expect(problemWith(edited(report(), edits))).toMatch(problem);
  });
});

describe.skipIf(!HAS_DATA)("other tools' real results, at $3.60 an hour", () => {
  test.each([
    ["vllm_bench_h100_run1", "constant:3.6", 57.421719 / 40],
    ["guidellm_report_v2", "constant:2", 5.019648 / 0.016],
    ["guidellm_report_legacy", "closed:1", 29.997201 / 5.888],
  ])("%s at %s costs its seconds over its thousands of tokens", (name, id, usd) => {
    const { conditions } = withHourlyRate(runIn(dataText(`load/${name}.json`)), usdSchema.parse("3.60"));
    expect(conditions[0].id).toBe(id);
    expect(conditions[0].usdPerMillion.output.mean).toBeCloseTo(usd, 4);
  });
});
