import type { ServerUrl } from "@throttle/protocols";
import { Client } from "../client/client.ts";
import { type Failure, failure } from "../client/outcome.ts";
import { HOW_TO_ENABLE } from "./engines.ts";
import { readMetrics } from "./read-metrics.ts";
import type { Reading } from "./reading.ts";

export interface ScrapeOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  apiKey?: string;
}

export type Scrape = { kind: "scraped"; reading: Reading } | Failure | { kind: "cancelled" };

const LARGEST_MIB = 8;

/** Where a server keeps its metrics: beside `/v1`, under any prefix that a reverse proxy adds. */
export function metricsUrlOf({ origin, basePath, query }: ServerUrl): URL {
  return new URL(`${origin}${basePath.replace(/(\/metrics)?(\/v1)?$/, "")}/metrics${query}`);
}

/** Gets and reads a server's metrics. It follows no redirect and uses no proxy. A problem never shows the URL's query. */
export async function scrape(url: URL, { timeoutMs, signal, apiKey }: ScrapeOptions): Promise<Scrape> {
  if (signal?.aborted) return { kind: "cancelled" };
  const { origin, hostname, pathname, search } = url;
  const display = origin + pathname;
  const client = new Client({
    url: { origin, hostname, basePath: pathname, query: search, display },
    apiKey,
    timeoutMs,
    maxResponseBytes: LARGEST_MIB * 2 ** 20,
  });
  const cancel = (): void => void client.close();
  signal?.addEventListener("abort", cancel);
  const chunks: Buffer[] = [];
  let startedUs = Number.NaN;
  const result = await client.request<Scrape>(
    "",
    undefined,
    `Check that the URL is a model server's, not a gateway's. ${HOW_TO_ENABLE}`,
    {
      start(headers) {
        // Despite its name, llama.cpp fills this with microseconds on its host's monotonic clock.
        startedUs = Number(headers["process-start-time-unix"]);
      },
      push: (chunk) => chunks.push(chunk),
      finish() {
        const reading = readMetrics(Buffer.concat(chunks).toString());
        if ("problem" in reading) return reading;
        if (reading.engine === "llama.cpp" && startedUs > 0) reading.startedAt = startedUs / 1e6;
        return { kind: "scraped", reading };
      },
    },
  );
  signal?.removeEventListener("abort", cancel);
  await client.close();
  if (result.kind !== "failed") return result;
  // The client's own cures for these name flags that belong to a load.
  const instead = {
    timeout: `took over ${timeoutMs / 1000} s to send its metrics. Check its load`,
    "too-large": `sent over ${LARGEST_MIB} MiB of metrics. Give the /metrics of one server`,
    "http-501": "has its metrics turned off. Start llama.cpp with --metrics",
  }[result.code];
  return instead ? failure(result.code, `${display} ${instead}.`) : result;
}
