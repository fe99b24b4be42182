import type { Sample } from "@throttle/loadgen";
import { type Nanos, toDecimal } from "@throttle/pricing";
import { percentile, sum } from "@throttle/stats";
import { billFor } from "../evidence/cost-model.ts";
import { type BlockWork, usdPerMillionOf } from "../evidence/estimates.ts";
import type { Measurement } from "./measurement.ts";
import { prefillShare } from "./prefill-share.ts";

export type Figures = Omit<Measurement, "endpoint" | "model" | "simulated" | "server" | "workload" | "clientBound">;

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
    ttftMs: {
      p50: percentile(
        samples.map((sample) => sample.firstOutputMs - sample.sentMs),
        0.5,
      ),
    },
    capHitShare: samples.filter((sample) => sample.finishReason === "length").length / samples.length,
    inputShare: share ?? inputTokens / (inputTokens + outputTokens),
    splitBy: share === undefined ? "tokens" : "time",
    blocks,
  };
}
