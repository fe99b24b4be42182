import { sum } from "@throttle/stats";
import { assembleReport } from "../../evidence/assemble.ts";
import { addTallies, type Observed } from "../../evidence/condition.ts";
import type { BlockReport, RunReport } from "../../evidence/run-report.ts";
import { checkConsistent } from "../consistency.ts";
import { parseAs, Refusal } from "../refusal.ts";
import { manifestOf } from "./manifest.ts";
import { type ProBlock, type ProCondition, proReportSchema } from "./schema.ts";
import { checkStatedFigures } from "./stated-figures.ts";

export function readProReport(json: Record<string, unknown>): RunReport {
  if (json.schema_version !== "2.0") {
    throw new Refusal(
      'is not of throttle-pro\'s schema 2.0, the only one that is read. Run "throttle benchmark" again',
    );
  }
  if (json.artifact_type === "throttle_golden_live_comparison") {
    throw new Refusal("is throttle-pro's summary of a golden run, and has no blocks. Pass its six reports, B1 to C3");
  }
  if (json.artifact_type !== "throttle_run") {
    throw new Refusal("is from throttle-pro, but is not the report of a run. Pass the reports that it was made from");
  }
  const stated = parseAs(proReportSchema, json, "a throttle-pro report");
  const { run_totals: totals, conditions } = stated;
  if (totals.cache_enabled) {
    throw new Refusal("counts answers from throttle-pro's own cache as the server's. Run it without --enable-cache");
  }
  const manifest = manifestOf(stated);
  const report = assembleReport({
    ...{ mode: stated.mode, label: null, note: null, simulated: false, manifest },
    ...{ status: stated.status, stopReason: stated.stop_reason?.replaceAll("_", "-") ?? null },
    ...{ startedAt: stated.started_at, endedAt: stated.completed_at },
    totals: {
      exact: true,
      seconds: totals.elapsed_seconds,
      requests: totals.requests_started,
      warmups: sum(conditions.map(({ warmup }) => warmup.attempted)),
      failed: totals.errors,
      cancelled: totals.requests_cancelled,
      requestedOutputTokens: totals.reserved_output_tokens,
      errors: addTallies(conditions.flatMap((each) => [each.warmup.error_counts, each.request_counts.error_counts])),
    },
    conditions: conditions.map((condition, order) => ({
      load: condition.condition,
      ...timingsOf(condition),
      // Its loads run one after another.
      blocks: condition.blocks.map((block, index) => blockOf(block, index, order * manifest.traffic.blocks + index)),
    })),
  });
  checkStatedFigures(stated, report);
  checkConsistent(report);
  return report;
}

function blockOf(block: ProBlock, index: number, position: number): BlockReport {
  const { request_counts: counts, diagnostic_metrics: metrics } = block;
  return {
    ...{ index, position, valid: block.valid, seconds: block.wall_duration_seconds },
    requests: {
      ...{ sent: counts.attempted, valid: counts.valid, failed: counts.invalid, cancelled: 0, cacheHits: 0 },
      withinSlo: metrics.slo_goodput?.passing_requests ?? null,
      errors: counts.error_counts,
      finishReasons: counts.finish_reason_counts,
    },
    ...{ inputTokens: metrics.prompt_tokens, cachedInputTokens: null, outputTokens: metrics.completion_tokens },
    ...{ peakInFlight: block.observed_peak_in_flight, repetition: null, clientBusy: null, clientBound: false },
    ...timingsOf(block),
  };
}

function timingsOf(part: ProBlock | ProCondition): Omit<Observed, "load" | "blocks"> {
  const { metrics, target_offered_request_rate: targetRate, achieved_offered_request_rate: achieved } = part;
  return {
    e2eMs: metrics?.e2e_latency_ms ?? null,
    ttftMs: metrics?.ttft_ms ?? null,
    firstAnswerMs: null,
    tpotMs: metrics?.tpot_ms ?? null,
    chunkGapMs: metrics?.inter_chunk_latency_ms ?? null,
    // It stops a run at the first arrival that has to wait.
    openLoop:
      targetRate === null
        ? null
        : { targetRate, achievedRate: achieved ?? 0, schedulerLagMs: part.scheduler_lag_ms, backpressured: 0 },
  };
}
