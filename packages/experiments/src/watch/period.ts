import type { Reading } from "@throttle/loadgen";
import { type Nanos, toDecimal } from "@throttle/pricing";
import { billFor } from "../evidence/cost-model.ts";
import type { Tally } from "./tally.ts";

/** A tally with its prices. Whatever cannot be known, such as the price of no tokens, is undefined. */
export interface Period {
  seconds: number;
  idleSeconds: number;
  unobservedSeconds: number;
  costUsd: string;
  idleCostUsd: string;
  inputTokens: number | undefined;
  outputTokens: number;
  /** If not, the counts are floors and the prices are ceilings. */
  tokensComplete: boolean;
  outputTokensPerSecond: number | undefined;
  /** Each carries the whole bill, idle time included. */
  usdPerMillion: Record<"output" | "input" | "blended" | "outputWithoutIdle", number | undefined>;
  /** Of the observed time. */
  idleShare: number | undefined;
  /** The share of scrapes that found a request running. */
  utilisation: number | undefined;
  meanRunning: number | undefined;
  batchFill: number | undefined;
  preemptions: number | undefined;
  restarts: number;
}

export interface Basis {
  hourlyRate: Nanos;
  /** How many requests the server can run at once, over all its engines. */
  capacity: number | undefined;
  /** The latest, which shows what the server reports. */
  reading: Reading;
}

export function periodOf(tally: Tally, { hourlyRate, capacity, reading }: Basis): Period {
  const { seconds, idleSeconds, unobservedSeconds, outputTokens, samples, restarts } = tally;
  const bill = (time: number): string => toDecimal(billFor(hourlyRate, time, 3600));
  const perMillion = (tokens: number | undefined, time = seconds): number | undefined =>
    ratio((Number(toDecimal(hourlyRate)) * time * 1e6) / 3600, tokens);
  const inputTokens = tally.inputTokens || (reading.counters.inputTokens === undefined ? undefined : 0);
  const meanRunning = ratio(tally.running, samples);
  return {
    seconds,
    idleSeconds,
    unobservedSeconds,
    costUsd: bill(seconds),
    idleCostUsd: bill(idleSeconds),
    inputTokens,
    outputTokens,
    tokensComplete: tally.uncountedSeconds === 0,
    outputTokensPerSecond: ratio(outputTokens, seconds),
    usdPerMillion: {
      output: perMillion(outputTokens),
      input: perMillion(inputTokens),
      blended: inputTokens === undefined ? undefined : perMillion(inputTokens + outputTokens),
      outputWithoutIdle: perMillion(outputTokens, seconds - idleSeconds),
    },
    idleShare: ratio(idleSeconds, seconds - unobservedSeconds),
    utilisation: ratio(tally.occupiedSamples, samples),
    meanRunning,
    batchFill: meanRunning === undefined ? undefined : ratio(meanRunning, capacity),
    preemptions: tally.preemptions || (reading.counters.preemptions === undefined ? undefined : 0),
    restarts,
  };
}

function ratio(part: number, whole: number | undefined): number | undefined {
  return whole !== undefined && whole > 0 ? part / whole : undefined;
}
