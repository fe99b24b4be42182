import { setTimeout as sleep } from "node:timers/promises";
import { type Reading, scrape } from "@throttle/loadgen";
import type { MetricsSource } from "../cost/survey.ts";
import type { Window } from "./signs/server-view.ts";

const EVERY_MS = 250;
const TIMEOUT_MS = 2_000;

/** Scrapes around blocks and during them. After one failure at a block's edge it asks no more. */
export class Scraper {
  engine: Reading["engine"] | undefined;
  problem: string | undefined;

  constructor(
    private readonly source: MetricsSource,
    private readonly signal: AbortSignal | undefined,
  ) {}

  async around(send: () => Promise<void>): Promise<Window | undefined> {
    const before = await this.#atEdge();
    if (before === undefined) return void (await send());
    const ended = new AbortController();
    const polled = this.#poll(ended.signal);
    await send().finally(() => ended.abort());
    const during = await polled;
    const after = await this.#atEdge();
    return after && { before, during, after };
  }

  async #poll(signal: AbortSignal): Promise<Reading[]> {
    const readings: Reading[] = [];
    while (await sleep(EVERY_MS, true, { signal }).catch(() => false)) {
      const result = await scrape(this.source.url, { timeoutMs: TIMEOUT_MS, apiKey: this.source.apiKey, signal });
      if (result.kind === "scraped") readings.push(result.reading);
    }
    return readings;
  }

  async #atEdge(): Promise<Reading | undefined> {
    if (this.problem !== undefined) return undefined;
    const { url, apiKey } = this.source;
    const result = await scrape(url, { timeoutMs: TIMEOUT_MS, apiKey, signal: this.signal });
    if (result.kind === "failed") this.problem = result.problem;
    if (result.kind !== "scraped") return undefined;
    this.engine = result.reading.engine;
    return result.reading;
  }
}
