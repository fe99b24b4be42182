import * as z from "zod";
import type { Manifest } from "../evidence/manifest.ts";
import { namesServer } from "../run/preview.ts";
import type { RunSpec } from "../run/spec.ts";

export interface TuningSpec {
  run: RunSpec;
  metricsUrl: URL;
  /** The operator says that the exporter is this deployment's, and that no other traffic reaches it. */
  exclusiveMetrics: boolean;
}

const limit = z.int32().positive();

/** What the operator says of the server, and the load that it was offered. */
export const setupSchema = z.strictObject({
  maxNumSeqs: limit,
  maxNumBatchedTokens: limit,
  concurrency: limit,
  flagsRuntimeVerified: z.boolean(),
  exclusiveMetrics: z.boolean(),
});

export type Setup = z.infer<typeof setupSchema>;

/** Enough for a heavy load to pass the floor of two rounds. */
export function defaultTuningRequests(concurrency: number): number {
  return Math.max(201, 3 * concurrency);
}

/** A string is why a run with this manifest cannot be used for tuning. */
export function setupOf({ tool, traffic, workload, provenance }: Manifest, exclusiveMetrics: boolean): Setup | string {
  const [load, another] = traffic.loads;
  if (tool.name !== "throttle") return "Tuning needs Throttle's own load generator. Leave out --backend";
  if (load?.kind !== "closed" || another) return "Tuning needs one closed-loop load. Give --concurrency one number";
  if (traffic.blocks !== 1) return "Tuning sends one block. Leave out --blocks";
  if (workload.clientCache) return "Tuning needs every request to reach the server. Leave out --enable-cache";
  const [maxNumSeqs, maxNumBatchedTokens] = ["max_num_seqs", "max_num_batched_tokens"].map((name) => {
    const typed = provenance.engineFlags[name];
    if (typed === undefined) return `Tuning needs the server's ${name}. Pass --engine-flag ${name}=N`;
    const value = /^[1-9]\d*$/.test(typed) ? limit.safeParse(Number(typed)).data : undefined;
    return value ?? `--engine-flag ${name} must be a whole number from 1 to 2147483647, in digits alone`;
  }) as [number | string, number | string];
  if (typeof maxNumSeqs === "string") return maxNumSeqs;
  if (typeof maxNumBatchedTokens === "string") return maxNumBatchedTokens;
  const flagsRuntimeVerified = provenance.engineFlagsProvenance === "runtime_verified";
  return { maxNumSeqs, maxNumBatchedTokens, concurrency: load.value, flagsRuntimeVerified, exclusiveMetrics };
}

/** Whether something that the report would keep names the exporter's host. */
export function namesExporter({ run, metricsUrl: { origin, hostname } }: TuningSpec): boolean {
  return namesServer({
    ...run,
    target: { ...run.target, apiKey: undefined, url: { ...run.target.url, origin, hostname } },
  });
}
