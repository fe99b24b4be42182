import type { Finding, Measured } from "../verdict/finding.ts";
import { hardwareOf } from "../verdict/hardware.ts";
import type { Lack } from "./calibration.ts";
import type { Check } from "./check.ts";

/** What to make of two checks' hourly rates, which are typed and not measured. */
export interface RateBasis {
  judgedIn: Finding["judgedIn"];
  /** This check's rate over the baseline's. */
  rateRatio: number;
  /** The same, as far as it counts: only as the price of other hardware. */
  priceRatio: number;
  contradiction: Lack | undefined;
}

export function rateBasisOf(baseline: Check, check: Check): RateBasis {
  const rateRatio = Number(check.gpuHourlyRateUsd) / Number(baseline.gpuHourlyRateUsd);
  const sameKind = hardwareOf(baseline.config) === hardwareOf(check.config);
  if (sameKind && baseline.gpus === check.gpus)
    return { judgedIn: "baseline-rate", rateRatio, priceRatio: 1, contradiction: undefined };
  const contradiction = {
    why: `--gpus went from ${baseline.gpus} to ${check.gpus} and the hourly rate stayed the same`,
    next: "Give --gpu-hourly-rate the price of all the GPUs together.",
  };
  return {
    ...{ judgedIn: "dollars", rateRatio, priceRatio: rateRatio },
    contradiction: baseline.gpus !== check.gpus && rateRatio === 1 ? contradiction : undefined,
  };
}

export function rateWarnings(basis: RateBasis, { costChangePercent }: Measured): string[] {
  const { judgedIn, rateRatio, contradiction } = basis;
  if (judgedIn === "dollars")
    return rateRatio === 1 && !contradiction ? ["The hardware differs and the hourly rate does not. Check it."] : [];
  if (rateRatio === 1) return [];
  const typed = ((1 + costChangePercent.estimate / 100) * rateRatio - 1) * 100;
  return [
    `At the rates as typed, a token costs ${Math.abs(typed).toFixed(1)}% ${typed < 0 ? "less" : "more"}. The verdict leaves the rate out. If it is the price of other hardware, say so with --gpus or --config gpu=NAME.`,
  ];
}
