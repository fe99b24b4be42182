import { type Measurement, type MeasurePlan, measure } from "@throttle/experiments";
import type { Context } from "../context/context.ts";
import { measureFlags } from "../context/flag-schemas.ts";
import { readKey, readLimits, readTarget } from "./read-target.ts";
import { readWorkload } from "./read-workload.ts";
import { failNotRun, watching } from "./watch.ts";

export type LoadShape = Pick<MeasurePlan, "blocks" | "requestsPerBlock" | "concurrency">;

/** Measures with the flags that `cost` and `check` share. A number is the exit code of a failure, already reported. */
export async function runMeasurement(context: Context, shape: LoadShape): Promise<Measurement | number> {
  const { target, model } = readTarget(context);
  const { gpuHourlyRate, maxTokens, warmup, warmCache } = context.flags(measureFlags);
  const limits = readLimits(context, 300);
  const apiKey = readKey(context, false);
  const workload = await readWorkload(context, { inTurn: true });
  const plan: MeasurePlan = { ...shape, workload, maxTokens, warmup, promptCache: warmCache ? "warm" : "cold" };
  const result = await watching(context, (watcher) =>
    measure({ target: { ...target, apiKey }, model, hourlyRate: gpuHourlyRate, plan, limits }, watcher),
  );
  return result.kind === "measured" ? result.measurement : failNotRun(context, result);
}
