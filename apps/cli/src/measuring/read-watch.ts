import type { WatchRequest } from "@throttle/experiments";
import { metricsUrlOf } from "@throttle/loadgen";
import { isLoopback } from "@throttle/protocols";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { keyIn } from "../context/values.ts";
import { watchFlags } from "../context/watch-flags.ts";
import { namedMetricsUrl } from "./read-metrics-source.ts";
import { sendableKey } from "./read-target.ts";

const USUAL_METRICS = "http://localhost:8000/metrics";

export function readWatch(context: Context): Omit<WatchRequest, "signal"> {
  const flags = context.flags(watchFlags);
  const named = namedMetricsUrl(context, flags.metricsUrl);
  const url = named ?? (flags.url ? metricsUrlOf(flags.url) : new URL(USUAL_METRICS));
  const apiKey = sendableKey(flags.apiKeyEnv && keyIn(flags.apiKeyEnv));
  if (apiKey && url.protocol === "http:" && !isLoopback(url.hostname) && !flags.allowInsecureHttp) {
    throw new UsageError(
      `The key would go to ${url.origin} unencrypted. Use https://, or pass --allow-insecure-http on a network that you trust.`,
    );
  }
  const { gpuHourlyRate, interval, scrapes, maxNumSeqs } = flags;
  return { url, apiKey, hourlyRate: gpuHourlyRate, intervalSeconds: interval, scrapes, maxNumSeqs };
}
