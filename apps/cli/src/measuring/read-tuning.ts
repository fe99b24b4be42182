import { realpath } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { checkFree, defaultTuningRequests, type TuningSpec } from "@throttle/experiments";
import * as z from "zod";
import type { Context } from "../context/context.ts";
import { exporterUrl } from "../context/exporter-url.ts";
import { loadFlags } from "../context/run-flags.ts";
import { UsageError } from "../context/usage-error.ts";
import { switchedOn } from "../context/values.ts";
import { readSpec } from "./read-spec.ts";
import { readKey } from "./read-target.ts";

const MOST_SECONDS = 900;

const tuningFlags = z.object({ metricsUrl: exporterUrl, attestSameDeploymentExclusiveMetrics: switchedOn });

export async function readTuning(context: Context): Promise<TuningSpec> {
  // The file's default is for other commands, and may be another server's.
  if (!context.isGiven("metricsUrl"))
    throw new UsageError("--metrics-url is needed, and is never guessed or taken from a file. Pass vLLM's /metrics.");
  const { metricsUrl, attestSameDeploymentExclusiveMetrics: exclusiveMetrics } = context.flags(tuningFlags);
  const {
    concurrency = [],
    blocks = 1,
    requestsPerBlock,
    blockSeconds = 0,
    warmupRequests = 3,
  } = context.flags(loadFlags);
  const timed = context.oneOf("requestsPerBlock", "blockSeconds") === "blockSeconds";
  const loads = concurrency.map((value) => ({
    ...{ kind: "closed" as const, value, maxInFlight: value },
    block: timed ? { seconds: blockSeconds } : { count: requestsPerBlock ?? defaultTuningRequests(value) },
  }));
  const shape = { loads, blocks: context.isGiven("blocks") ? blocks : 1 };
  const run = await readSpec(context.with({ warmupRequests: String(warmupRequests) }), "smoke", {
    shape,
    mostSeconds: MOST_SECONDS,
  });
  return { run: { ...run, target: { ...run.target, apiKey: readKey(context, true) } }, metricsUrl, exclusiveMetrics };
}

/** Two new files, in folders that exist. */
export async function readTuningPaths(context: Context): Promise<Record<"report" | "artifact", string>> {
  const report = context.path("output") ?? resolve("throttle-report.json");
  const artifact = context.path("experimentalOutput") ?? resolve("throttle-experimental-tuning.json");
  await checkFree(report, "--output");
  await checkFree(artifact, "--experimental-output");
  if ((await placeOf(report)) !== (await placeOf(artifact))) return { report, artifact };
  throw new UsageError("--output and --experimental-output are one file. Give them different names.");
}

/** Some file systems ignore case, and how an accent is encoded. */
async function placeOf(path: string): Promise<string> {
  return join(await realpath(dirname(path)), basename(path).normalize().toLowerCase());
}
