import { ENGINES, engineNamed, type MetricsSource, probeLoads, type RunSpec } from "@throttle/experiments";
import { metricsUrlOf } from "@throttle/loadgen";
import * as z from "zod";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { metricsUrl, switchedOn } from "../context/values.ts";
import { readSpec } from "./read-spec.ts";
import { readKey } from "./read-target.ts";

const metricsFlags = z.object({ metricsUrl: metricsUrl.optional(), noMetrics: switchedOn });

/** The run that `diagnose` sends, with its key. */
export async function readProbe(context: Context): Promise<RunSpec> {
  const { plan, target, ...spec } = await readSpec(context, "smoke");
  if (!plan.stream) throw new UsageError("A diagnosis rests on when each token comes. Leave out --no-stream.");
  if (context.isGiven("serverName") && !engineNamed(spec.provenance.serverName))
    throw new UsageError(`--server-name must be one of ${ENGINES.join(", ")}. For another engine, leave it out.`);
  const sized = context.oneOf("requestsPerBlock", "blockSeconds") !== undefined;
  const loads = probeLoads(plan.loads, sized, spec.limits.maxElapsedSeconds / plan.blocks);
  return { ...spec, plan: { ...plan, loads }, target: { ...target, apiKey: readKey(context, true) } };
}

export function readMetricsSource(context: Context, { target }: RunSpec): MetricsSource | undefined {
  const flags = context.flags(metricsFlags);
  if (context.oneOf("metricsUrl", "noMetrics") === "noMetrics" && flags.noMetrics) return undefined;
  // A server that was typed wins over the file's metrics-url, which may be another server's.
  const named = context.isGiven("url") && !context.isGiven("metricsUrl") ? undefined : flags.metricsUrl;
  const url = named ?? metricsUrlOf(target.url);
  // The key is the server's, and goes to no other.
  return { url, apiKey: url.origin === target.url.origin ? target.apiKey : undefined };
}
