import type { Block } from "@throttle/loadgen";
import { type Nanos, nanos, toDecimal } from "@throttle/pricing";
import { type Interval, percentile, ratioInterval, sum } from "@throttle/stats";
import type { Measurement } from "./measurement.ts";
import { prefillShare } from "./prefill-share.ts";

export type Figures = Omit<Measurement, "endpoint" | "model" | "simulated" | "server" | "workload">;

/** Dollars are the hourly rate times wall time, and blocks are the independent samples behind each interval. */
export function summarise(measured: readonly Block[], hourlyRate: Nanos): Figures {
  const blocks = measured.map(({ wallMs, samples }) => ({
    seconds: wallMs / 1000,
    inputTokens: sum(samples.map((sample) => sample.inputTokens)),
    outputTokens: sum(samples.map((sample) => sample.outputTokens)),
  }));
  const total = (key: keyof (typeof blocks)[number]): number => sum(blocks.map((block) => block[key]));
  const [seconds, inputTokens, outputTokens] = [total("seconds"), total("inputTokens"), total("outputTokens")];
  const usdPerSecond = Number(toDecimal(hourlyRate)) / 3600;
  const perMillion = (tokensOf: (block: (typeof blocks)[number]) => number): Interval => {
    const { mean, low, high } = ratioInterval(
      blocks.map((block) => ({ numerator: block.seconds * usdPerSecond, denominator: tokensOf(block) / 1e6 })),
    );
    return { mean, low: Math.max(0, low), high };
  };
  const samples = measured.flatMap((block) => block.samples);
  const share = prefillShare(samples);
  const bill = nanos((hourlyRate * BigInt(Math.round(seconds * 1e9)) + 3_599_999_999_999n) / 3_600_000_000_000n);
  return {
    gpuHourlyRateUsd: toDecimal(hourlyRate),
    usdPerMillion: {
      output: perMillion((block) => block.outputTokens),
      input: perMillion((block) => block.inputTokens),
      blended: perMillion((block) => block.inputTokens + block.outputTokens),
    },
    totals: { requests: samples.length, seconds, inputTokens, outputTokens, costUsd: toDecimal(bill) },
    outputTokensPerSecond: outputTokens / seconds,
    ttftMs: {
      p50: percentile(
        samples.map((sample) => sample.firstOutputMs - sample.sentMs),
        0.5,
      ),
    },
    capHitShare: samples.filter((sample) => sample.hitCap).length / samples.length,
    inputShare: share ?? inputTokens / (inputTokens + outputTokens),
    splitBy: share === undefined ? "tokens" : "time",
    blocks,
  };
}
