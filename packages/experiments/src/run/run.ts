import { type ListedModel, type LoadRequest, type Progress, runLoad } from "@throttle/loadgen";
import { assembleReport } from "../evidence/assemble.ts";
import type { RunReport } from "../evidence/run-report.ts";
import { runGuidellm } from "../guidellm/cross-check.ts";
import { findModel, type NotRun } from "./find-model.ts";
import { previewRun, refusalOf } from "./preview.ts";
import { type Observations, observationsOf } from "./record.ts";
import { manifestOf, type RunSpec } from "./spec.ts";

export interface Watcher {
  signal?: AbortSignal;
  onProgress?(progress: Progress & { model: string; total: number | undefined }): void;
  onWarning?(warning: string): void;
}

/** `problem` is why it stopped or what first failed, in words for the terminal that the report does not keep. */
export type RunResult = { kind: "ran"; report: RunReport; listed: ListedModel; problem?: string } | NotRun;

/** Sends a run. Once any load has left there is a report, however the run ends. */
export async function runBenchmark(spec: RunSpec, watcher: Watcher = {}): Promise<RunResult> {
  const preview = previewRun(spec);
  const refusal = refusalOf(preview);
  if (refusal) return refusal;
  for (const warning of preview.warnings) watcher.onWarning?.(warning);
  return sendRun(spec, preview.envelope.exact ? preview.envelope.requests : undefined, watcher);
}

/**
 * For a plan that has been previewed. `total` is its count of requests, if that is known, and `left` what remains of
 * limits that it shares with earlier runs.
 */
export async function sendRun(
  spec: RunSpec,
  total: number | undefined,
  watcher: Watcher & Pick<LoadRequest, "onSample" | "aroundBlock">,
  left: RunSpec["limits"] = spec.limits,
): Promise<RunResult> {
  const { target, plan, slo, workers, mode, label, note } = spec;
  const { signal, onProgress, onWarning, onSample, aroundBlock } = watcher;
  const searchedFromMs = performance.now();
  const found = await findModel({ ...spec, limits: left, signal });
  if (found.kind !== "found") return found;
  if (found.warning) onWarning?.(found.warning);
  const model = found.model.id;
  const manifest = manifestOf(spec, model);
  const limits = { ...left, maxElapsedSeconds: left.maxElapsedSeconds - (performance.now() - searchedFromMs) / 1000 };
  const startedAt = new Date().toISOString();
  const ran = (observations: Observations, problem: string | undefined): RunResult => {
    const facts = { mode, label, note, manifest, startedAt, simulated: found.simulated };
    const report = assembleReport({ ...facts, endedAt: new Date().toISOString(), ...observations });
    return { kind: "ran", report, listed: found.model, problem };
  };
  const request = {
    ...{ target, model, plan, limits, workers, signal },
    onProgress: (progress: Progress) => onProgress?.({ ...progress, model, total }),
  };
  if (spec.guidellm) {
    const sent = await runGuidellm({ ...request, ...spec.guidellm, slo });
    return sent.kind === "sent" ? ran(sent.observations, sent.problem) : sent;
  }
  const result = await runLoad({
    ...request,
    ...{ onSample, aroundBlock },
    slo: { e2eMs: slo.e2eP95Ms ?? undefined, ttftMs: slo.ttftP95Ms ?? undefined },
  });
  return ran(observationsOf(result, slo), (result.stopped ?? result.firstFailure)?.problem);
}
