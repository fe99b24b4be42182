import { runDiagnosis } from "@throttle/experiments";
import type { Context } from "../context/context.ts";
import { evidencePath, keepEvidence } from "../measuring/keep-evidence.ts";
import { readMetricsSource } from "../measuring/read-metrics-source.ts";
import { readProbe } from "../measuring/read-probe.ts";
import { keyVariable } from "../measuring/read-target.ts";
import { typedWorkload } from "../measuring/typed-flags.ts";
import { CANCELLED, failNotRun, watching } from "../measuring/watch.ts";
import { renderDiagnosis } from "../render/diagnosis/diagnosis.ts";
import { evidenceFor } from "../render/diagnosis/evidence.ts";

const NO_ONE_REGIME = 3;

export async function diagnose(context: Context): Promise<number> {
  const spec = await readProbe(context);
  const metrics = readMetricsSource(context, spec.target);
  const path = await evidencePath(context, "throttle-diagnose.json");

  const result = await watching(context, async (watcher) => {
    const run = await runDiagnosis(spec, metrics, watcher);
    if (run.kind !== "ran") return run;
    const document = { ...run.diagnosis, evidence: evidenceFor(run.diagnosis) };
    return { ...run, document, saved: await keepEvidence(path, document, watcher).catch((error: Error) => error) };
  });
  if (result.kind !== "ran") return failNotRun(context, result);
  const { document, problem, metricsProblem, saved } = result;
  const { terminal } = context;
  if (metricsProblem) terminal.note(`note: metrics could not be read. ${metricsProblem}`);
  if (problem && document.run.status !== "cancelled") terminal.note(`warning: ${problem}`);
  terminal.print(document, () =>
    renderDiagnosis(document, spec, {
      keyVariable: keyVariable(context, false)?.name,
      workload: typedWorkload(context),
    }),
  );
  if (saved instanceof Error) return terminal.fail(saved.message, 1);
  terminal.note(`Diagnosis: ${saved}`);
  if (document.run.status === "cancelled") return CANCELLED;
  return ["mixed", "inconclusive"].includes(document.classification) ? NO_ONE_REGIME : 0;
}
