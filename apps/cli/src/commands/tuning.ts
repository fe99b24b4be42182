import { runTuning } from "@throttle/experiments";
import type { Context } from "../context/context.ts";
import { keepEvidence } from "../measuring/keep-evidence.ts";
import { readTuning, readTuningPaths } from "../measuring/read-tuning.ts";
import { CANCELLED, failNotRun, watching } from "../measuring/watch.ts";
import { renderTuning } from "../render/tuning.ts";

const NO_CANDIDATE = 3;

export async function tuning(context: Context): Promise<number> {
  const { terminal } = context;
  const spec = await readTuning(context);
  const paths = await readTuningPaths(context);
  const result = await watching(context, async (watcher) => {
    const ran = await runTuning(spec, watcher);
    if (ran.kind === "refused") return ran;
    // The analysis is bound to the report, so it is written only once the report has been.
    const saved = [await keepEvidence(paths.report, ran.kept, watcher)];
    if (ran.kind === "analysed") saved.push(await keepEvidence(paths.artifact, ran.artifact, watcher));
    return { ...ran, saved };
  }).catch((error: Error) =>
    error.name === "EvidenceError" ? { kind: "unsaved" as const, error } : Promise.reject(error),
  );
  if (result.kind === "unsaved") return terminal.fail(result.error.message, 1);
  if (result.kind === "refused") return failNotRun(context, result);
  const [report, analysis] = result.saved;
  if (result.kind !== "analysed") {
    terminal.note(`No analysis was written, only ${report}. To run again, remove it or give another --output.`);
    return result.kind === "cancelled" ? terminal.fail("Cancelled.", CANCELLED) : terminal.fail(result.problem, 1);
  }
  const { artifact } = result;
  terminal.print(artifact, () => renderTuning(artifact));
  terminal.note(`Smoke report: ${report}\nAnalysis: ${analysis}`);
  return artifact.safetyProjection.analysis_status === "suggestion_available" ? 0 : NO_CANDIDATE;
}
