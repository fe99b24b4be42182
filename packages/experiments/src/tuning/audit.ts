import { isDeepStrictEqual } from "node:util";
import { type Gate, reasonsOf } from "../evidence/gates.ts";
import type { RunReport } from "../evidence/run-report.ts";
import { artifactSchema, canonicalSha256, type TuningArtifact } from "./artifact.ts";
import { setupOf } from "./setup.ts";

export type Audit = { kind: "passed"; artifact: TuningArtifact } | { kind: "failed"; broken: string[] };

/**
 * The safety boundary. It takes the artifact as untrusted JSON, and gives back a copy of its own. It calls none of the
 * analysis and states the bounds afresh, so that one mistake there cannot both make a value and approve it.
 */
export function audit(untrusted: unknown, report: RunReport): Audit {
  const { data: artifact, error } = artifactSchema.safeParse(untrusted);
  if (error) return { kind: "failed", broken: error.issues.map(({ path }) => path.join(".") || "fields") };
  const broken = reasonsOf([...bindingRules(artifact, report), ...candidateRules(artifact, report)]);
  return broken.length > 0 ? { kind: "failed", broken: broken.map(({ code }) => code) } : { kind: "passed", artifact };
}

const must = (code: string, holds: unknown): Gate => [!holds, code, ""];

function bindingRules({ smokeReportSha256, simulated, setup }: TuningArtifact, report: RunReport): Gate[] {
  const { mode, status, totals, decisionEligible, conditions, manifest } = report;
  return [
    must("hash", smokeReportSha256 === canonicalSha256(report)),
    must("valid-smoke", mode === "smoke" && status === "complete" && totals.failed === 0),
    must("no-decision", !decisionEligible && !conditions.some(({ decisionGrade }) => decisionGrade)),
    must(
      "same-run",
      simulated === report.simulated && isDeepStrictEqual(setup, setupOf(manifest, setup.exclusiveMetrics)),
    ),
  ];
}

function candidateRules({ setup, window, reasons, safetyProjection }: TuningArtifact, { totals }: RunReport): Gate[] {
  const { analysis, analysis_status: status, golden_handoff: handoff } = safetyProjection;
  const { maxNumSeqs: current, maxNumBatchedTokens, concurrency } = setup;
  const candidate = analysis.candidate_test_value;
  const offered = [status === "suggestion_available", handoff !== null, reasons.length === 0];
  const shape = must("shape", analysis.current_value === current && offered.every((is) => is === (candidate !== null)));
  if (candidate === null) return [shape];

  const { preemptions, peakKvUse, peakWaiting, queue, e2e, finishedRequests } = window;
  const kvUse = peakKvUse ?? Number.NaN;
  const pressed = Number(preemptions) > 0 && kvUse >= 0.9;
  const queued =
    preemptions === 0 && kvUse <= 0.7 && peakWaiting && queue && e2e && queue.sumSeconds / e2e.sumSeconds >= 0.2;
  const handed = [handoff?.baseline_value, handoff?.candidate_value, handoff?.closed_loop_concurrency];
  return [
    shape,
    must("attested", setup.exclusiveMetrics && setup.flagsRuntimeVerified),
    must("own-traffic", finishedRequests === totals.requests && window.scopes === 1 && !window.restarted),
    must("enough", window.scrapes >= 5 && window.seconds >= 5 && totals.requests >= Math.max(30, 2 * concurrency)),
    must("limit-reached", window.peakRunning === current && !window.peakSwapped),
    must("one-step", candidate !== current && 4 * Math.abs(candidate - current) < current + 4),
    must("within-limits", candidate <= concurrency && candidate <= maxNumBatchedTokens),
    must("direction", candidate < current ? pressed : queued),
    must("handoff", isDeepStrictEqual(handed, [current, candidate, concurrency])),
  ];
}
