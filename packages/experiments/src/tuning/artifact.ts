import { createHash } from "node:crypto";
import canonicalize from "canonicalize";
import * as z from "zod";
import { type RunReport, reasonSchema } from "../evidence/run-report.ts";
import { analyse, STATUSES } from "./analyse.ts";
import { type Setup, setupSchema } from "./setup.ts";
import type { ClientCounts } from "./sufficiency.ts";
import { type MetricsWindow, windowSchema } from "./window.ts";

const TUNING_FORMAT = 1;

const locked = z.literal(false);
const value = z.int().positive();

const locksSchema = z.strictObject({
  auto_apply: locked,
  can_bypass_decision_gates: locked,
  changes_applied: locked,
  cli_integration_authorized: locked,
  configuration_change_authorized: locked,
  decision_eligible: locked,
  golden_protocol_eligible: locked,
  golden_validation_performed: locked,
  guaranteed_outcome: locked,
  report_integration_authorized: locked,
});

/** The part that automation reads. It keeps throttle-pro's names, so that a script which checks those locks checks ours. */
const projectionSchema = z.strictObject({
  schema_version: z.literal("1.0"),
  artifact_type: z.literal("throttle_agent_safety_validation"),
  status: z.literal("passed_safety_boundary"),
  analysis_status: z.enum(STATUSES),
  analysis: z.strictObject({
    current_value: value,
    candidate_test_value: value.nullable(),
    decision_effect: z.literal("none"),
    auto_apply: locked,
    decision_eligible: locked,
    guaranteed_outcome: locked,
  }),
  golden_handoff: z
    .strictObject({
      baseline_value: value,
      candidate_value: value,
      closed_loop_concurrency: value,
      golden_protocol_eligible: locked,
      golden_validation_performed: locked,
      scheduler_saturation_proven: locked,
    })
    .nullable(),
  hard_locks: locksSchema,
});

export const artifactSchema = z.strictObject({
  format: z.literal("throttle-tuning"),
  version: z.literal(TUNING_FORMAT),
  simulated: z.boolean(),
  setting: z.literal("max_num_seqs"),
  /** It shows that two files belong together, and is no signature. */
  smokeReportSha256: z.string(),
  setup: setupSchema,
  window: windowSchema,
  queueShare: z.number().nullable(),
  reasons: z.array(reasonSchema.strict()),
  safetyProjection: projectionSchema,
});

export type TuningArtifact = z.infer<typeof artifactSchema>;

export function artifactOf(report: RunReport, setup: Setup, window: MetricsWindow): TuningArtifact {
  const { status, candidate, queueShare, reasons } = analyse(setup, clientCountsOf(report), window);
  const locks = Object.fromEntries(Object.keys(locksSchema.shape).map((name) => [name, false]));
  return {
    format: "throttle-tuning",
    version: TUNING_FORMAT,
    simulated: report.simulated,
    setting: "max_num_seqs",
    smokeReportSha256: canonicalSha256(report),
    ...{ setup, window, queueShare, reasons },
    safetyProjection: {
      schema_version: "1.0",
      artifact_type: "throttle_agent_safety_validation",
      status: "passed_safety_boundary",
      analysis_status: status,
      analysis: {
        current_value: setup.maxNumSeqs,
        candidate_test_value: candidate,
        decision_effect: "none",
        auto_apply: false,
        decision_eligible: false,
        guaranteed_outcome: false,
      },
      golden_handoff:
        candidate === null
          ? null
          : {
              baseline_value: setup.maxNumSeqs,
              candidate_value: candidate,
              closed_loop_concurrency: setup.concurrency,
              golden_protocol_eligible: false,
              golden_validation_performed: false,
              scheduler_saturation_proven: false,
            },
      hard_locks: locksSchema.parse(locks),
    },
  };
}

export function clientCountsOf({ totals, conditions }: RunReport): ClientCounts {
  return { requests: totals.requests, peakInFlight: conditions[0]?.peakInFlight ?? 0 };
}

/** Of the report's RFC 8785 form, so that neither spacing nor the order of keys changes it. */
export function canonicalSha256(report: RunReport): string {
  // A saved report has null for what is undefined.
  const saved: unknown = JSON.parse(JSON.stringify(report, (_, part) => part ?? null));
  return createHash("sha256")
    .update(canonicalize(saved) ?? "")
    .digest("hex");
}

export type Stage = "metrics" | "traffic" | "safety-audit";

/** All that is kept of a run that did not finish. Nothing in it comes from the server or the user. */
export function failureArtifactOf(stage: Stage | "cancelled"): object {
  const [status, failedStage] = stage === "cancelled" ? [stage, null] : ["failed", stage];
  return {
    format: "throttle-tuning-failure",
    version: TUNING_FORMAT,
    mode: "smoke",
    status,
    failedStage,
    decisionEligible: false,
  };
}
