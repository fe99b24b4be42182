import type { Load, Sample } from "@throttle/loadgen";
import type { MetricsSource } from "../cost/survey.ts";
import type { NotRun } from "../run/find-model.ts";
import { previewRun, refusalOf } from "../run/preview.ts";
import { sendRun, type Watcher } from "../run/run.ts";
import type { RunSpec } from "../run/spec.ts";
import { type Diagnosis, diagnosisOf } from "./diagnosis.ts";
import { engineNamed } from "./engine.ts";
import { Scraper } from "./scraper.ts";
import type { Window } from "./signs/server-view.ts";

/** The problems are for the terminal, since they may name the server. */
export type DiagnosisResult = { kind: "ran"; diagnosis: Diagnosis; problem?: string; metricsProblem?: string } | NotRun;

/** Sends the probe, keeping each reply's times and the scrapes of each load, and names what limits the server. */
export async function runDiagnosis(
  spec: RunSpec,
  metrics: MetricsSource | undefined,
  watcher: Watcher,
): Promise<DiagnosisResult> {
  const preview = previewRun(spec);
  const refusal = refusalOf(preview);
  if (refusal) return refusal;
  for (const warning of preview.warnings) watcher.onWarning?.(warning);

  const scraper = metrics && new Scraper(metrics, watcher.signal);
  const seen = new Map(spec.plan.loads.map((load) => [load, { streams: [] as Sample[], windows: [] as Window[] }]));
  let current: Load;
  const result = await sendRun(spec, preview.envelope.exact ? preview.envelope.requests : undefined, {
    ...watcher,
    onSample: (sample) => seen.get(current)?.streams.push(sample),
    async aroundBlock(load, send) {
      current = load;
      const window = await (scraper ? scraper.around(send) : send());
      if (window) seen.get(load)?.windows.push(window);
    },
  });
  if (result.kind !== "ran") return result;

  const { report, listed, problem } = result;
  const kept = [...seen.values()];
  const observations = report.conditions.map((condition, index) => ({ condition, ...kept[index] }));
  const engine = engineNamed(spec.provenance.serverName) ?? engineNamed(listed.ownedBy) ?? scraper?.engine;
  const diagnosis = diagnosisOf(report, observations, { engine, contextWindow: listed.contextWindow });
  return { kind: "ran", diagnosis, problem, metricsProblem: scraper?.problem };
}
