import type { Sample } from "@throttle/loadgen";
import { type Nanos, toDecimal } from "@throttle/pricing";
import { percentile, sum } from "@throttle/stats";
import { billFor } from "../evidence/cost-model.ts";
import { type BlockWork, usdPerMillionOf } from "../evidence/estimates.ts";
import type { Measurement } from "./measurement.ts";
import { prefillShare } from "./prefill-share.ts";

export type Figures = Omit<Measurement, "endpoint" | "model" | "simulated" | "server" | "workload">;

/** It takes at least two blocks. */
export function summarise(measured: readonly BlockWork[], samples: readonly Sample[], hourlyRate: Nanos): Figures {
  const blocks = measured.map(({ seconds, inputTokens, outputTokens }) => ({ seconds, inputTokens, outputTokens }));
  const total = (key: keyof BlockWork): number => sum(blocks.map((block) => block[key]));
  const [seconds, inputTokens, outputTokens] = [total("seconds"), total("inputTokens"), total("outputTokens")];
  const share = prefillShare(samples);
  const bill = billFor(hourlyRate, seconds, 3600);
  return {
    gpuHourlyRateUsd: toDecimal(hourlyRate),
    usdPerMillion: usdPerMillionOf(blocks, Number(toDecimal(hourlyRate))) as Figures["usdPerMillion"],
    totals: { requests: samples.length, seconds, inputTokens, outputTokens, costUsd: toDecimal(bill) },
    outputTokensPerSecond: outputTokens / seconds,
    ...answersOf(samples),
    inputShare: share ?? inputTokens / (inputTokens + outputTokens),
    splitBy: share === undefined ? "tokens" : "time",
    blocks,
  };
}

export function answersOf(
  samples: readonly Sample[],
): Pick<Measurement, "ttftMs" | "e2eMs" | "capHitShare" | "repetition"> {
  const ttftsMs = samples.map((sample) => sample.firstOutputMs - sample.sentMs);
  const e2esMs = samples.map((sample) => sample.endedMs - sample.sentMs);
  const repetitions = samples.flatMap((sample) => sample.repetition ?? []);
  return {
    ttftMs: { p50: percentile(ttftsMs, 0.5) },
    e2eMs: { p50: percentile(e2esMs, 0.5), p95: percentile(e2esMs, 0.95) },
    capHitShare: samples.filter((sample) => sample.finishReason === "length").length / samples.length,
    repetition: repetitions.length > 0 ? sum(repetitions) / repetitions.length : undefined,
  };
}
