import { envelopeOf, exceededLimits, runLoad, type Sample, unsoundPlan } from "@throttle/loadgen";
import type { Nanos } from "@throttle/pricing";
import { sum } from "@throttle/stats";
import { billFor } from "../evidence/cost-model.ts";
import { findModel, type NotRun, notRunBy, type Search } from "../run/find-model.ts";
import type { Watcher } from "../run/run.ts";
import { closedPlan, type MeasurePlan, mostlyClientBound, workloadOf } from "./closed-plan.ts";
import type { Measurement } from "./measurement.ts";
import { summarise } from "./summarise.ts";
import { type MetricsSource, startSurvey } from "./survey.ts";
import { untaggedRequests, untaggedTokens } from "./untagged.ts";

export interface MeasureRequest extends Omit<Search, "signal"> {
  hourlyRate: Nanos;
  plan: MeasurePlan;
  metrics?: MetricsSource;
}

export type MeasureResult = { kind: "measured"; measurement: Measurement } | NotRun;

/**
 * Measures dollars per million tokens on a live server, within limits that are checked before any traffic. The first
 * reply that is not valid stops it: a cost worked out around failures would be wrong.
 */
export async function measure(request: MeasureRequest, watcher: Watcher = {}): Promise<MeasureResult> {
  const { target, hourlyRate } = request;
  const { signal, onProgress, onWarning } = watcher;
  const limits = { ...request.limits, maxErrors: 1 };
  const plan = closedPlan(request.plan);
  const envelope = envelopeOf(plan, limits.maxRequests);
  const counting = untaggedRequests(request.plan);
  const [problem = unsoundPlan(plan)] = exceededLimits(
    { ...envelope, requests: envelope.requests + counting, outputTokens: envelope.outputTokens + counting },
    billFor(hourlyRate, limits.maxElapsedSeconds, 3600),
    limits,
  );
  if (problem) return { kind: "refused", problem: `${problem}. Nothing was sent.` };

  const found = await findModel({ ...request, signal });
  if (found.kind !== "found") return found;
  if (found.warning) onWarning?.(found.warning);
  const { id: model, ...server } = found.model;
  const endSurvey = await startSurvey(request.metrics, signal);
  const samples: Sample[] = [];
  const { stopped, loads, seconds } = await runLoad({
    ...{ target, model, plan, limits, signal },
    onSample: (sample) => samples.push({ ...sample, gapsMs: [] }),
    onProgress: (progress) => onProgress?.({ ...progress, model, total: envelope.requests }),
  });
  if (stopped) return notRunBy(stopped);
  const tagged = loads.flatMap((load) => load.blocks);
  const { metrics, warnings } = await endSurvey(
    sum(tagged.map(({ outputTokens }) => outputTokens)) + plan.warmup * plan.maxTokens,
  );
  const left = { ...limits, maxElapsedSeconds: Math.max(0, limits.maxElapsedSeconds - seconds) };
  const untagged = await untaggedTokens({ target, model, limits: left, signal }, request.plan);
  if (!Array.isArray(untagged)) return untagged;
  const blocks = tagged.map((block, at) => ({ ...block, inputTokens: untagged[at] ?? block.inputTokens }));

  const clientBound = mostlyClientBound(blocks);
  if (clientBound)
    warnings.push("Throttle was the bottleneck, not the server, so the cost is overstated. Give it an idle core.");
  for (const warning of warnings) onWarning?.(warning);
  const figures = summarise(blocks, samples, hourlyRate);
  const measurement: Measurement = {
    ...{ clientBound, endpoint: target.url.display, model, simulated: found.simulated, server, metrics },
    workload: workloadOf(request.plan),
    ...figures,
    tagTokens: sum(tagged.map(({ inputTokens }) => inputTokens)) - figures.totals.inputTokens,
  };
  return { kind: "measured", measurement };
}
