import { type Measurement, type MeasurePlan, measure } from "@throttle/experiments";
import type { Context } from "../context/context.ts";
import { measureFlags } from "../context/flag-schemas.ts";
import { readMetricsSource } from "./read-metrics-source.ts";
import { readKey, readLimits, readTarget } from "./read-target.ts";
import { readWorkload } from "./read-workload.ts";
import { failNotRun, watching } from "./watch.ts";

export type LoadShape = Pick<MeasurePlan, "blocks" | "requestsPerBlock" | "concurrency" | "netTags">;

/** Measures with the flags that `cost` and `check` share. A number is the exit code of a failure, already reported. */
export async function runMeasurement(context: Context, shape: LoadShape): Promise<Measurement | number> {
  const { target, model } = readTarget(context);
  const { gpuHourlyRate, maxTokens, warmup, warmCache } = context.flags(measureFlags);
  const limits = readLimits(context, 300);
  const keyed = { ...target, apiKey: readKey(context, false) };
  const metrics = readMetricsSource(context, keyed);
  const workload = await readWorkload(context, { inTurn: true });
  const plan: MeasurePlan = { ...shape, workload, maxTokens, warmup, promptCache: warmCache ? "warm" : "cold" };
  const result = await watching(context, (watcher) =>
    measure({ target: keyed, model, hourlyRate: gpuHourlyRate, plan, limits, metrics }, watcher),
  );
  return result.kind === "measured" ? result.measurement : failNotRun(context, result);
}
