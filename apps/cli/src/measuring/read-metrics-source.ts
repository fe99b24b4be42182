import type { MetricsSource, RunSpec } from "@throttle/experiments";
import { metricsUrlOf } from "@throttle/loadgen";
import * as z from "zod";
import type { Context } from "../context/context.ts";
import { metricsUrl, switchedOn } from "../context/values.ts";

const metricsFlags = z.object({ metricsUrl: metricsUrl.optional(), noMetrics: switchedOn });

/** Where the metrics of the server that is being measured are, for a command that can do without them. */
export function readMetricsSource(context: Context, target: RunSpec["target"]): MetricsSource | undefined {
  if (!context.takes("metricsUrl")) return undefined;
  const flags = context.flags(metricsFlags);
  if (context.oneOf("metricsUrl", "noMetrics") === "noMetrics" && flags.noMetrics) return undefined;
  const named = namedMetricsUrl(context, flags.metricsUrl);
  const url = named ?? metricsUrlOf(target.url);
  // The key is the server's, and goes to no other.
  return { url, named: named !== undefined, apiKey: url.origin === target.url.origin ? target.apiKey : undefined };
}

/** A server that was typed wins over the file's metrics-url, which may be another server's. */
export function namedMetricsUrl(context: Context, url: URL | undefined): URL | undefined {
  return context.isGiven("url") && !context.isGiven("metricsUrl") ? undefined : url;
}
