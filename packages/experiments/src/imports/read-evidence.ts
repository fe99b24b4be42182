import { type Nanos, toDecimal } from "@throttle/pricing";
import { COMPARISON_FORMAT, type ComparisonReport, comparisonReportSchema } from "../compare/comparison-report.ts";
import { assembleReport } from "../evidence/assemble.ts";
import { RUN_FORMAT, type RunReport } from "../evidence/run-report.ts";
import { GOLDEN_FORMAT, type GoldenReport, goldenReportSchema } from "../golden/golden-report.ts";
import { readGuidellm } from "./guidellm.ts";
import { jsonValues } from "./json-values.ts";
import { isObject, readOwnRun } from "./own-run.ts";
import { orRefused, parseAs, Refusal, type Refused, refuseNewer } from "./refusal.ts";
import { readProReport } from "./throttle-pro/read-report.ts";
import { vllmBenchRecord } from "./vllm-bench.ts";

/** Told apart by `format`. */
export type Evidence = RunReport | ComparisonReport | GoldenReport;

const MAX_RESULTS = 1000;

const KINDS = 'Give a report of "throttle benchmark" or "measure", throttle-pro, "vllm bench serve" or GuideLLM';

/** Reads the text of a result file, whichever tool wrote it. A refusal's `problem` follows the file's name. */
export function readEvidence(text: string): { kind: "evidence"; documents: Evidence[] } | Refused {
  return orRefused(() => {
    const values: unknown[] = [];
    for (const value of jsonValues(text, KINDS)) {
      if (values.push(value) > MAX_RESULTS) throw new Refusal(`has over ${MAX_RESULTS} entries. ${KINDS}`);
    }
    if (values.length === 0) throw new Refusal(`is empty. ${KINDS}`);
    const documents = values.map((value, index) => {
      const read = orRefused(() => documentOf(value));
      if (!("problem" in read)) return read;
      throw new Refusal(values.length > 1 ? `(entry ${index + 1}) ${read.problem}` : read.problem);
    });
    return { kind: "evidence", documents };
  });
}

/** Prices a run that has no price. One that has keeps its own. */
export function withHourlyRate(run: RunReport, rate: Nanos | undefined): RunReport {
  if (rate === undefined || run.manifest.cost.model !== "unknown") return run;
  const cost = { model: "dedicated-hourly", gpus: 1, hourlyUsd: toDecimal(rate) } as const;
  return assembleReport({ ...run, manifest: { ...run.manifest, cost } });
}

function documentOf(json: unknown): Evidence {
  if (!isObject(json)) throw new Refusal(`is not a result. ${KINDS}`);
  switch (json.format) {
    case "throttle-run":
      refuseNewer(json.version, RUN_FORMAT, "a report");
      return readOwnRun(json);
    case "throttle-comparison":
      refuseNewer(json.version, COMPARISON_FORMAT, "a comparison");
      return parseAs(comparisonReportSchema, json, "a comparison");
    case "throttle-golden":
      refuseNewer(json.version, GOLDEN_FORMAT, "a golden result");
      return parseAs(goldenReportSchema, json, "a golden result");
    case "throttle-diagnosis":
      throw new Refusal(
        'is a diagnosis, which says where to look and is too short to decide anything. Measure with "throttle benchmark" or "throttle ab"',
      );
  }
  if ("schema_version" in json || "artifact_type" in json) return readProReport(json);
  if ("benchmarks" in json) return assembleReport(readGuidellm(json));
  if ("num_prompts" in json || "total_output_tokens" in json) return assembleReport(vllmBenchRecord(json));
  throw new Refusal(`is not a result that Throttle reads. ${KINDS}`);
}
