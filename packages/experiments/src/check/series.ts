import { logRatioEffect, percentile, sum } from "@throttle/stats";
import type { Metric } from "../cost/measurement.ts";
import { TOKENS_OF } from "../evidence/estimates.ts";
import { LEAST_VARIANCE, type Run } from "../verdict/noise.ts";
import type { Check } from "./check.ts";
import { sameServer } from "./history-keys.ts";
import { type Placed, place } from "./place.ts";
import { workloadDifferences } from "./setup.ts";

export interface CheckRun extends Run, Placed {}

/** The checks that a verdict draws on, oldest first. The check that is being judged is the last. */
export interface Series {
  runs: CheckRun[];
  baseline: CheckRun;
  current: CheckRun;
  /** Its configuration is the baseline's, so it stands alone against the checks before it. */
  unchanged: boolean;
  /** From the first check of a configuration to its last. */
  longestSpanSeconds: number;
}

/** A verdict's time grows with the cube of this. */
const MOST_CHECKS = 100;
/** How many blocks' worth of the other checks' spread steadies each check's own. */
const BORROWED_BLOCKS = 4;
/** In log cost, and in a group's median distances from its median. */
const ODD = { least: 0.15, distances: 6 };

/** `history` is oldest first, and does not hold the check itself. */
export function seriesOf(check: Check, baseline: Check, history: readonly Check[], metric: Metric): Series {
  const earlier = history.some(({ id }) => id === baseline.id) ? history : [baseline, ...history];
  const servers = sameServer(baseline.endpoint, check.endpoint) ? [check] : [baseline, check];
  const placed = servers.flatMap(({ endpoint }) =>
    place(
      [...earlier, check].filter((each) => sameServer(each.endpoint, endpoint)),
      endpoint,
    ),
  );
  const [first, last] = [placed.find((each) => each.check.id === baseline.id), placed.at(-1)] as [Placed, Placed];
  const unchanged = first.server === last.server && first.setup === last.setup;
  if (unchanged) last.group = "now";
  // With nothing to say that it was not restarted, it may have been.
  if (check.metrics?.startedAt === undefined && placed.at(-2)?.launch === last.launch) last.launch = "now";

  const comparable = placed.filter(
    (each) =>
      each === first || each === last || (!each.check.clientBound && !workloadDifferences(each.check, check)[0]),
  );
  const rank = (each: Placed): number =>
    each === first || each === last ? 2 : Number(each.group === first.group || each.group === last.group);
  // The checks since a pinned baseline would pass a slow creep off as drift.
  const since = new Set(
    unchanged ? placed.slice(placed.indexOf(first) + 1).filter(({ group }) => group === first.group) : [],
  );
  const usable = comparable.filter((each) => !since.has(each));
  const kept = new Set(usable.toSorted((a, b) => rank(a) - rank(b)).slice(-MOST_CHECKS));
  const runs = withValues(
    comparable.filter((each) => kept.has(each)),
    metric,
  );
  const runOf = (wanted: Placed): CheckRun => runs.find((run) => run.check === wanted.check) as CheckRun;
  const ends = { baseline: runOf(first), current: runOf(last) };
  discountOddOnes(runs, [ends.baseline, ends.current]);
  return { runs, ...ends, unchanged, longestSpanSeconds: longestSpan(comparable) };
}

function withValues(placed: readonly Placed[], metric: Metric): CheckRun[] {
  const own = placed.map((run) => {
    const { blocks } = run.check;
    const samples = blocks.map((block) => ({ numerator: block.seconds, denominator: TOKENS_OF[metric](block) }));
    const { estimate, standardError, degreesOfFreedom } = logRatioEffect(samples);
    return { run, estimate, degreesOfFreedom, squares: standardError ** 2 * blocks.length * degreesOfFreedom };
  });
  const pooled = sum(own.map(({ squares }) => squares)) / sum(own.map(({ degreesOfFreedom }) => degreesOfFreedom));
  return own.map(({ run, estimate, degreesOfFreedom, squares }) => {
    const ofABlock = (squares + BORROWED_BLOCKS * pooled) / (degreesOfFreedom + BORROWED_BLOCKS);
    return { ...run, value: estimate, variance: Math.max(LEAST_VARIANCE, ofABlock / run.check.blocks.length) };
  });
}

/** One check far from others that agree, such as a cold server's first, would pass for noise and hide every later change. */
function discountOddOnes(runs: readonly CheckRun[], judged: readonly CheckRun[]): void {
  for (const run of runs.filter((each) => !judged.includes(each))) {
    const values = runs.filter(({ group }) => group === run.group).map(({ value }) => value);
    const median = percentile(values, 0.5);
    const usual = percentile(
      values.map((value) => Math.abs(value - median)),
      0.5,
    );
    const distance = Math.abs(run.value - median);
    if (distance > Math.max(ODD.least, ODD.distances * usual)) run.variance += (3 * distance) ** 2;
  }
}

function longestSpan(placed: readonly Placed[]): number {
  const firstOf = new Map(placed.toReversed().map(({ group, atSeconds }) => [group, atSeconds]));
  return Math.max(...placed.map(({ group, atSeconds }) => atSeconds - (firstOf.get(group) ?? atSeconds)));
}
