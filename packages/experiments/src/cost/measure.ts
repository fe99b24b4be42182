import {
  envelopeOf,
  exceededLimits,
  type LoadPlan,
  runLoad,
  type Sample,
  unsoundPlan,
  type Workload,
} from "@throttle/loadgen";
import type { Nanos } from "@throttle/pricing";
import { billFor } from "../evidence/cost-model.ts";
import { findModel, type NotRun, type Search } from "../run/find-model.ts";
import type { Watcher } from "../run/run.ts";
import type { Measurement } from "./measurement.ts";
import { summarise } from "./summarise.ts";

export interface MeasurePlan extends Pick<LoadPlan, "promptCache" | "warmup" | "blocks" | "maxTokens"> {
  workload: Workload;
  requestsPerBlock: number;
  concurrency: number;
}

export interface MeasureRequest extends Omit<Search, "signal"> {
  hourlyRate: Nanos;
  plan: MeasurePlan;
}

export type MeasureResult = { kind: "measured"; measurement: Measurement } | NotRun;

/**
 * Measures dollars per million tokens on a live server, within limits that are checked before any traffic. The first
 * reply that is not valid stops it: a cost worked out around failures would be wrong.
 */
export async function measure(request: MeasureRequest, watcher: Watcher = {}): Promise<MeasureResult> {
  const { target, hourlyRate } = request;
  const { signal, onProgress, onWarning } = watcher;
  const { workload, promptCache, requestsPerBlock, concurrency, maxTokens } = request.plan;
  const limits = { ...request.limits, maxErrors: 1 };
  const plan: LoadPlan = {
    ...request.plan,
    loads: [{ kind: "closed", value: concurrency, maxInFlight: concurrency, block: { count: requestsPerBlock } }],
    stream: true,
    ignoreEos: false,
    seed: 0,
  };
  const envelope = envelopeOf(plan, limits.maxRequests);
  const [problem = unsoundPlan(plan)] = exceededLimits(
    envelope,
    billFor(hourlyRate, limits.maxElapsedSeconds, 3600),
    limits,
  );
  if (problem) return { kind: "refused", problem: `${problem}. Nothing was sent.` };

  const found = await findModel({ ...request, signal });
  if (found.kind !== "found") return found;
  if (found.warning) onWarning?.(found.warning);
  const { id: model, ...server } = found.model;
  const samples: Sample[] = [];
  const { stopped, loads } = await runLoad({
    ...{ target, model, plan, limits, signal },
    onSample: (sample) => samples.push({ ...sample, gapsMs: [] }),
    onProgress: (progress) => onProgress?.({ ...progress, model, total: envelope.requests }),
  });
  if (stopped)
    return stopped.reason === "cancelled" ? { kind: "cancelled" } : { kind: "failed", problem: stopped.problem };
  const blocks = loads.flatMap((load) => load.blocks);
  // These blocks are short, and the first has code to compile.
  const clientBound = blocks.filter((block) => block.clientBound).length > blocks.length / 2;
  if (clientBound)
    onWarning?.("Throttle was the bottleneck, not the server, so the cost is overstated. Give it an idle core.");
  const measurement: Measurement = {
    clientBound,
    endpoint: target.url.display,
    model,
    simulated: found.simulated,
    server,
    workload: { promptsSha256: workload.summary.sha256, promptCache, requestsPerBlock, concurrency, maxTokens },
    ...summarise(blocks, samples, hourlyRate),
  };
  return { kind: "measured", measurement };
}
