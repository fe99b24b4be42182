import { setTimeout as sleep } from "node:timers/promises";
import { type Failure, scrape } from "@throttle/loadgen";
import { Meter, type MeterSettings, type Tick } from "./meter.ts";

export interface WatchRequest extends Omit<MeterSettings, "endpoint"> {
  url: URL;
  apiKey?: string;
  /** Left out, it goes on until the signal. */
  scrapes?: number;
  signal: AbortSignal;
}

/** llama.cpp answers a scrape only between batches, which a long prompt can keep far apart. */
const TIMEOUT_MS = 30_000;

/** Scrapes on a steady beat, and gives a tick for each scrape. A failure is the last thing that it gives. */
export async function* watchServer(request: WatchRequest): AsyncGenerator<Tick | Failure> {
  const { url, apiKey, signal, intervalSeconds, scrapes = Number.POSITIVE_INFINITY } = request;
  const meter = new Meter({ ...request, endpoint: url.origin + url.pathname });
  let dueMs = performance.now();
  for (let done = 0; done < scrapes; done++) {
    // Only the signal rejects this, and the scrape then reports it.
    await sleep(Math.max(0, dueMs - performance.now()), undefined, { signal }).catch(() => undefined);
    const result = await scrape(url, { timeoutMs: TIMEOUT_MS, signal, apiKey });
    if (result.kind === "cancelled") return;
    const at = { monotonicMs: performance.now(), unixMs: Date.now() };
    const tick = meter.observe(result.kind === "scraped" ? result.reading : result, at);
    yield tick;
    if (tick.kind === "failed") return;
    // After a slow scrape the beat starts again, as catching up would make an interval too short to price.
    dueMs += intervalSeconds * 1000;
    if (dueMs - at.monotonicMs < intervalSeconds * 500) dueMs = at.monotonicMs + intervalSeconds * 1000;
  }
}
