import { toDecimal } from "@throttle/pricing";
import { sum } from "@throttle/stats";
import { bestOf } from "./best.ts";
import { conditionOf, type Observed } from "./condition.ts";
import { runCost } from "./cost-model.ts";
import { manifestReasons, reasonsOf } from "./gates.ts";
import { RUN_FORMAT, type RunReport } from "./run-report.ts";

/** Some servers count a closing token beyond the cap. */
const OVER_CAP = 1.25;

type Facts = "mode" | "label" | "note" | "simulated" | "status" | "stopReason" | "startedAt" | "endedAt" | "manifest";

/** What was declared and observed in a run, with nothing worked out. A `RunReport` is one too. */
export interface RunRecord extends Pick<RunReport, Facts> {
  totals: Omit<RunReport["totals"], "costUsd" | "usdPerMillionOutput">;
  conditions: readonly Observed[];
}

/** The one place where observations become costs, gates and an answer. Given a report, it works them out afresh. */
export function assembleReport(record: RunRecord): RunReport {
  const { mode, label, note, simulated, status, stopReason, startedAt, endedAt, manifest, totals } = record;
  const conditions = record.conditions.map((observed) => conditionOf(observed, manifest));
  const best = bestOf(conditions, mode, manifest);
  const cost = runCost(manifest.cost, totals.seconds);
  const costUsd = cost === undefined ? null : toDecimal(cost);
  const outputTokens = sum(conditions.map((condition) => condition.outputTokens));
  const priced = costUsd !== null && outputTokens > 0 && conditions.every(({ valid }) => valid);
  const hits = sum(conditions.map(({ requests }) => requests.cacheHits));
  const misses = sum(conditions.map(({ requests }) => requests.sent));
  const reasons = [
    ...reasonsOf([
      [mode !== "benchmark", "not-a-benchmark", `A ${mode} run only describes. Use "throttle benchmark"`],
      [status !== "complete", "incomplete", "The run did not reach its end"],
      [
        conditions.some(
          ({ outputTokens, requests }) =>
            outputTokens > requests.valid * (manifest.request.maxTokens ?? Infinity) * OVER_CAP,
        ),
        "over-cap",
        "The server counted more output than --max-tokens allows, so it ignores the cap or miscounts. Check its usage",
      ],
      [simulated, "simulated", "The server was Throttle's simulator"],
      [mode === "benchmark" && best.state !== "supported", "not-supported", "The statistics do not support one load"],
    ]),
    ...manifestReasons(manifest),
  ];
  return {
    format: "throttle-run",
    version: RUN_FORMAT,
    ...{ mode, label, note, simulated, status, stopReason, startedAt, endedAt, best },
    decisionEligible: reasons.length === 0,
    reasons,
    totals: { ...totals, costUsd, usdPerMillionOutput: priced ? (Number(costUsd) / outputTokens) * 1e6 : null },
    clientCache: manifest.workload.clientCache ? { hits, misses, hitRate: hits / Math.max(1, hits + misses) } : null,
    manifest,
    conditions,
  };
}
