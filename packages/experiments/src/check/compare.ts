import { pooledRelativeSpread, tCritical } from "@throttle/stats";
import type { Metric } from "../cost/measurement.ts";
import { type Check, fingerprintOf, sameServer } from "./check.ts";

export type Verdict = "cheaper" | "more-expensive" | "no-winner" | "not-calibrated" | "output-changed";

/** In percent. */
export interface Change {
  estimate: number;
  low: number;
  high: number;
}

export interface Comparison {
  baseline: Check;
  verdict: Verdict;
  why: string;
  changes: { name: string; before: string | undefined; now: string | undefined }[];
  /** On the same hardware the typed rate is taken out, so only throughput is judged. */
  judgedIn: "baseline-rate" | "dollars";
  /** Both are undefined when the workloads differ. */
  costChangePercent: Change | undefined;
  throughputChangePercent: Change | undefined;
  /** How far two checks of one configuration can differ by chance, at 95%. */
  noisePercent: number | undefined;
}

const RECENT_MS = 24 * 3_600_000;
const MIN_DEGREES_OF_FREEDOM = 2;
const OUTPUT_LENGTH_SHIFT = 0.1;
const CAP_HIT_SHIFT = 0.2;

/** Judges a check against an earlier one. `history` gives the run-to-run noise and must not hold the check itself. */
export function compareCheck(check: Check, baseline: Check, history: readonly Check[], metric: Metric): Comparison {
  const changes = differences(fingerprintOf(baseline), fingerprintOf(check));
  const otherHardware = changes.some(({ name }) => /^(gpus|config\.gpu)$/i.test(name));
  const judgedIn = otherHardware ? "dollars" : "baseline-rate";
  const facts = { baseline, changes, judgedIn, noisePercent: undefined } as const;

  const workload = workloadDifferences(baseline, check);
  if (workload.length > 0) {
    const why = `the workloads differ (${workload.join(", ")}). Repeat the earlier check's flags`;
    return { ...facts, verdict: "no-winner", why, costChangePercent: undefined, throughputChangePercent: undefined };
  }

  const [before, now] = [baseline.usdPerMillion[metric], check.usdPerMillion[metric]];
  const rateRatio = Number(check.gpuHourlyRateUsd) / Number(baseline.gpuHourlyRateUsd);
  const ratio = now.mean / before.mean / (otherHardware ? 1 : rateRatio);
  const noise = runToRunNoise(check, baseline, history, metric);
  // A winner must clear both the two checks' own intervals and the noise between runs.
  const withinRuns = now.high / now.mean - 1 + (before.high / before.mean - 1);
  const spread = Math.exp(Math.max(withinRuns, noise ?? 0));
  const [low, high] = [ratio / spread, ratio * spread];
  const speed = otherHardware ? rateRatio : 1;
  const measured = {
    ...facts,
    noisePercent: noise === undefined ? undefined : noise * 100,
    costChangePercent: inPercent(ratio, low, high),
    throughputChangePercent: inPercent(speed / ratio, speed / high, speed / low),
  };
  const judged = (verdict: Verdict, why: string): Comparison => ({ ...measured, verdict, why });

  if (outputShifted(baseline, check)) {
    return judged("output-changed", "the answers changed in length, so the costs are of different work. Read a few");
  }
  if (baseline.clientBound || check.clientBound) {
    return judged("not-calibrated", "Throttle was the bottleneck of one check, not the server. Give it an idle core");
  }
  if (!isRecent(baseline, check)) {
    return judged("not-calibrated", "the earlier check is over 24 hours old. Check the earlier configuration again");
  }
  if (noise === undefined) {
    return judged(
      "not-calibrated",
      "the noise between runs is not known yet. It takes 3 earlier checks of one unchanged configuration",
    );
  }
  if (high < 1) return judged("cheaper", "the saving is larger than the noise");
  if (low > 1) return judged("more-expensive", "the rise is larger than the noise");
  return judged("no-winner", "the change is within the noise. More checks, or more --blocks, would narrow it");
}

function differences(before: Map<string, string>, now: Map<string, string>): Comparison["changes"] {
  return [...new Set([...before.keys(), ...now.keys()])]
    .map((name) => ({ name, before: before.get(name), now: now.get(name) }))
    .filter((change) => change.before !== change.now);
}

const WORKLOAD_NAMES: Record<keyof Check["workload"], string> = {
  promptsSha256: "prompts",
  promptCache: "--warm-cache",
  requestsPerBlock: "--requests-per-block",
  concurrency: "--concurrency",
  maxTokens: "--max-tokens",
};

function workloadDifferences(a: Check, b: Check): string[] {
  const keys = Object.keys(WORKLOAD_NAMES) as (keyof Check["workload"])[];
  return keys.filter((key) => a.workload[key] !== b.workload[key]).map((key) => WORKLOAD_NAMES[key]);
}

function isRecent(earlier: Check, check: Check): boolean {
  return Math.abs(Date.parse(check.createdAt) - Date.parse(earlier.createdAt)) <= RECENT_MS;
}

/** A 95% bound on the relative difference between two single checks, from recent repeats of either configuration. */
function runToRunNoise(check: Check, baseline: Check, history: readonly Check[], metric: Metric): number | undefined {
  const sameSetup = (a: Check, b: Check): boolean =>
    sameServer(a.endpoint, b.endpoint) && differences(fingerprintOf(a), fingerprintOf(b)).length === 0;
  const recent = history.filter((each) => isRecent(each, check) && workloadDifferences(each, check).length === 0);
  const groups = (sameSetup(baseline, check) ? [check] : [baseline, check]).map((setup) =>
    recent.filter((each) => sameSetup(each, setup)).map((each) => each.usdPerMillion[metric].mean),
  );
  const { relativeSd, degreesOfFreedom } = pooledRelativeSpread(groups);
  return degreesOfFreedom < MIN_DEGREES_OF_FREEDOM ? undefined : tCritical(degreesOfFreedom) * Math.SQRT2 * relativeSd;
}

function outputShifted(before: Check, now: Check): boolean {
  const length = ({ totals }: Check): number => totals.outputTokens / totals.requests;
  return (
    Math.abs(length(now) / length(before) - 1) > OUTPUT_LENGTH_SHIFT ||
    now.capHitShare - before.capHitShare >= CAP_HIT_SHIFT
  );
}

function inPercent(estimate: number, low: number, high: number): Change {
  return { estimate: (estimate - 1) * 100, low: (low - 1) * 100, high: (high - 1) * 100 };
}
