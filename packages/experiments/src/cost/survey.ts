import { growth, type Reading, type ScrapeOptions, scrape } from "@throttle/loadgen";
import type { Measurement } from "./measurement.ts";

export interface MetricsSource extends Pick<ScrapeOptions, "apiKey"> {
  url: URL;
  /** The user named it, so it is worth a warning if it cannot be read. */
  named: boolean;
}

export interface Survey {
  metrics: Measurement["metrics"];
  warnings: string[];
}

const TIMEOUT_MS = 3_000;
/** Servers count a little differently from what they tell a client. */
const OTHER_TRAFFIC = 1.2;

/** Reads a server's metrics now. The function that it gives reads them again, once `outputTokens` have been asked for. */
export async function startSurvey(
  source: MetricsSource | undefined,
  signal: AbortSignal | undefined,
): Promise<(outputTokens: number) => Promise<Survey>> {
  const warnings: string[] = [];
  const read = async (): Promise<Reading | undefined> => {
    const result = source && (await scrape(source.url, { ...source, signal, timeoutMs: TIMEOUT_MS }));
    if (result?.kind === "failed" && source?.named) warnings.push(result.problem);
    return result?.kind === "scraped" ? result.reading : undefined;
  };
  const first = await read();
  return async (outputTokens) => {
    // Some servers show no series until they have answered a request.
    const last = (await read()) ?? first;
    const { restarted, counters } = (first && last && growth(first, last)) ?? {};
    const grown = counters?.outputTokens;
    if (restarted) warnings.push("the server restarted during the check, or its URL leads to several. Check again.");
    if (grown !== undefined && grown > outputTokens * OTHER_TRAFFIC) {
      const share = Math.round((1 - outputTokens / grown) * 100);
      warnings.push(`${share}% of the server's output meanwhile went to other callers, so the cost is overstated.`);
    }
    return { metrics: last && { engine: last.engine, settings: last.settings, startedAt: last.startedAt }, warnings };
  };
}
