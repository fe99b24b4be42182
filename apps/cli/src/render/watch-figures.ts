import type { Period, Tick } from "@throttle/experiments";
import { formatUsd, usdSchema } from "@throttle/pricing";
import { clipped, count, dollars, figure } from "./figures.ts";
import { labelsOf } from "./labels.ts";

export const UNKNOWN = "-";

export function watchDocument(tick: Tick): object {
  return { version: 1, ...tick, labels: labelsOf(tick) };
}

export function serverOf({ engine, models, endpoint }: Tick): string {
  const served = models.length > 0 ? ` serving ${clipped(models.join(", ").replaceAll("\n", "?"))}` : "";
  return `${engine}${served} at ${endpoint}`;
}

export function usd(decimal: string): string {
  return formatUsd(usdSchema.parse(decimal));
}

/** Tokens that went unseen can only lower a price. */
export function priceOf({ usdPerMillion, tokensComplete }: Period, of: keyof Period["usdPerMillion"]): string {
  const price = usdPerMillion[of];
  return price === undefined ? UNKNOWN : `${tokensComplete ? "" : "at most "}${dollars(price)}`;
}

export function tokensOf({ tokensComplete }: Period, tokens: number | undefined): string {
  return tokens === undefined ? UNKNOWN : `${count(tokens)}${tokensComplete ? "" : "+"}`;
}

export function percent(share: number | undefined): string {
  if (share === undefined) return UNKNOWN;
  return share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`;
}

export function duration(seconds: number): string {
  if (seconds < 120) return `${figure(seconds)} s`;
  return seconds < 7200 ? `${figure(seconds / 60)} min` : `${figure(seconds / 3600)} h`;
}

/** The state in words, with whatever gauges the server has. */
export function stateOf({ state, problem, gauges: { running, waiting, kvUse } }: Tick): string {
  if (problem !== undefined) return `no reading. ${problem}`;
  return [
    state === "unobserved" ? "after a gap" : state,
    running !== undefined && `${count(running)} running`,
    waiting !== undefined && `${count(waiting)} waiting`,
    kvUse !== undefined && `KV cache ${percent(kvUse)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function caveatsOf({ engine, countsAtEnd, inputOmitsCached }: Tick): string[] {
  return [
    ...(countsAtEnd ? [`${engine} counts output when a request ends, so short spans are uneven.`] : []),
    ...(inputOmitsCached ? [`This ${engine} leaves cached prompt tokens out of its input count.`] : []),
  ];
}
