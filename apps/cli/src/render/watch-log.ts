import type { Tick } from "@throttle/experiments";
import { labelsOf } from "./labels.ts";
import { caveatsOf, duration, priceOf, serverOf, stateOf, tokensOf, usd } from "./watch-figures.ts";

/** A scrape's line in a log. Advice is written when it first applies, and not again while it does. */
export function renderWatchLines(tick: Tick, previous: Tick | undefined, intervalSeconds: number): string {
  const { interval, total } = tick;
  const opening = [
    `Watching ${serverOf(tick)} every ${duration(intervalSeconds)}, at ${usd(tick.gpuHourlyRateUsd)} an hour.`,
    `Prices are per million output tokens [${labelsOf(tick).usdPerMillion}].`,
    ...caveatsOf(tick),
  ];
  const figures = interval && [
    `now ${interval.outputTokens > 0 ? priceOf(interval, "output") : "no price"}`,
    `so far ${total.outputTokens > 0 ? priceOf(total, "output") : "no price"}`,
    `${tokensOf(interval, interval.inputTokens)} in, ${tokensOf(interval, interval.outputTokens)} out`,
    `${usd(total.idleCostUsd)} idle of ${usd(total.costUsd)}`,
  ];
  const fresh = tick.advice.filter(({ code }) => !previous?.advice.some((earlier) => earlier.code === code));
  return [
    ...(previous ? [] : opening),
    [tick.time.replace(/\.\d+/, ""), ...(figures ?? []), stateOf(tick)].join(" | "),
    ...fresh.map(({ text }) => `advice: ${text}`),
  ].join("\n");
}
