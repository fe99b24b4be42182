import { envelopeOf, exceededLimits, type Limits, type LoadPlan, unsoundPlan } from "@throttle/loadgen";
import { type Nanos, nanos } from "@throttle/pricing";
import { isLoopback } from "@throttle/protocols";
import { closedPlan, type MeasurePlan } from "../cost/closed-plan.ts";
import { billFor } from "../evidence/cost-model.ts";
import type { Search } from "../run/find-model.ts";
import type { Variant } from "../switching/switcher.ts";
import { hardwareOf } from "../verdict/hardware.ts";
import type { Design } from "./judge-pairs.ts";

/** For each side. */
export const AB_DEFAULTS = { blocks: 48, launches: 6, blocksALaunch: 5, warmup: 2 };
export const FEWEST_PAIRS = 3;
const USUAL_SECONDS = 1_800;

export interface AbSide extends Pick<Search, "target" | "model"> {
  /** Without one, only the change is known. */
  hourlyRate: Nanos | undefined;
  config: Record<string, string>;
}

export interface AbSpec extends Record<Variant, AbSide> {
  /** Left out for two live servers, it is worked out from their URLs and hardware. */
  kind?: Design["kind"];
  /** Its `blocks` are those of one turn. */
  plan: MeasurePlan;
  ignoreEos: boolean;
  /** Left out, it is the default, or as many as the limits allow. */
  mostPairs?: number;
  limits: Limits;
  gatePercent?: number;
}

export interface AbPlan extends Omit<Design, "calibrations"> {
  load: LoadPlan;
  /** With warm-ups. */
  mostRequests: number;
}

/** What a run will do at most, or why it may not. It sends nothing. */
export function planAb(spec: AbSpec): AbPlan | { problem: string } {
  const { baseline, candidate, limits, plan } = spec;
  const otherHardware = hardwareOf(baseline.config) !== hardwareOf(candidate.config);
  const [before, after] = [baseline.hourlyRate ?? 0n, candidate.hourlyRate ?? baseline.hourlyRate ?? 0n];
  if (otherHardware && (before === 0n || candidate.hourlyRate === undefined))
    return { problem: "The hardware differs, so its price counts. Give --gpu-hourly-rate and --candidate-hourly-rate" };
  if (!otherHardware && before !== after) {
    return {
      problem:
        "The two rates differ and the hardware does not, and a typed rate alone never decides. Name the hardware, as in --candidate-config gpu=H100, or leave out --candidate-hourly-rate",
    };
  }
  const kind = spec.kind ?? (otherHardware || hostOf(baseline) !== hostOf(candidate) ? "separate-hosts" : "one-host");
  const relaunches = kind === "relaunches";

  const load = { ...closedPlan(plan), ignoreEos: spec.ignoreEos };
  const turn = plan.blocks * plan.requestsPerBlock + (relaunches ? plan.warmup : 0);
  const room = Math.min(limits.maxRequests, limits.maxTotalRequestedTokens / plan.maxTokens) / 2;
  const fitting = Math.floor((room - (relaunches ? 0 : plan.warmup)) / turn);
  const usual = relaunches ? AB_DEFAULTS.launches : AB_DEFAULTS.blocks;
  const { mostPairs = Math.max(FEWEST_PAIRS, Math.min(usual, fitting)) } = spec;
  const whole = {
    ...load,
    blocks: 2 * mostPairs * plan.blocks,
    warmup: 2 * plan.warmup * (relaunches ? mostPairs : 1),
  };
  const envelope = envelopeOf(whole, limits.maxRequests);
  // Separate hosts are both paid for all the while.
  const rate = nanos(kind === "separate-hosts" ? before + after : before > after ? before : after);
  const [problem = unsoundPlan(load)] = exceededLimits(envelope, billFor(rate, limits.maxElapsedSeconds, 3600), limits);
  if (problem) return { problem };
  const priceRatio = otherHardware ? Number(after) / Number(before) : undefined;
  return { kind, mostPairs, priceRatio, gatePercent: spec.gatePercent, load, mostRequests: envelope.requests };
}

/** Half an hour, or less if both servers' rates would pass `mostSpend` sooner. */
export function usualSeconds([baseline, candidate]: [AbSide, AbSide], mostSpend: Nanos): number {
  const rate = (baseline.hourlyRate ?? 0n) + (candidate.hourlyRate ?? baseline.hourlyRate ?? 0n);
  return rate === 0n ? USUAL_SECONDS : Math.max(1, Math.min(USUAL_SECONDS, Number((mostSpend * 3_600n) / rate)));
}

export function hostOf({ target: { url } }: Pick<AbSide, "target">): string {
  return isLoopback(url.hostname) ? "localhost" : url.hostname;
}
