import { logRatioEffect, sum } from "@throttle/stats";
import type { Metric } from "../cost/measurement.ts";
import { TOKENS_OF } from "../evidence/estimates.ts";
import type { Run } from "../verdict/noise.ts";
import type { Check } from "./check.ts";
import { sameServer } from "./history-keys.ts";
import { setupOf, workloadDifferences } from "./setup.ts";

export interface CheckRun extends Run {
  check: Check;
}

/** The checks that a verdict draws on, oldest first. The check that is being judged is the last. */
export interface Series {
  runs: CheckRun[];
  baseline: CheckRun;
  current: CheckRun;
  /** Its configuration is the baseline's, so it stands alone against the checks before it. */
  unchanged: boolean;
}

/** A verdict's time grows with the cube of this. */
const MOST_CHECKS = 100;
/** How many blocks' worth of the other checks' spread steadies each check's own. */
const BORROWED_BLOCKS = 4;
/** No clock is better than this. */
const LEAST_VARIANCE = 1e-8;

type Placed = Omit<CheckRun, "value" | "variance">;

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
  const unchanged = first.server === last.server && setupOf(baseline) === setupOf(check);
  if (unchanged) last.group = "now";
  // With nothing to say that it was not restarted, it may have been.
  if (check.metrics?.startedAt === undefined && placed.at(-2)?.launch === last.launch) last.launch = "now";

  const comparable = placed.filter(
    (each) =>
      each === first || each === last || (!each.check.clientBound && !workloadDifferences(each.check, check)[0]),
  );
  const rank = (each: Placed): number =>
    each === first || each === last ? 2 : Number(each.group === first.group || each.group === last.group);
  const kept = new Set(comparable.toSorted((a, b) => rank(a) - rank(b)).slice(-MOST_CHECKS));
  const runs = withValues(
    comparable.filter((each) => kept.has(each)),
    metric,
  );
  const runOf = (wanted: Placed): CheckRun => runs.find((run) => run.check === wanted.check) as CheckRun;
  return { runs, baseline: runOf(first), current: runOf(last), unchanged };
}

/** Gives each check of one server its group and its launch. */
function place(checks: readonly Check[], server: string): Placed[] {
  const groups = new Map<string, string>();
  let before: { setup: string; startedAt: number | undefined } | undefined;
  let launch = "";
  return checks.map((check, at) => {
    const [setup, startedAt, name] = [setupOf(check), check.metrics?.startedAt, `${server} ${at}`];
    const dated = startedAt !== undefined && before?.startedAt !== undefined;
    if (check.restarted || (dated ? startedAt !== before?.startedAt : setup !== before?.setup)) launch = name;
    // A change that was found but never declared would pass for noise, and hide the next one.
    if (!groups.has(setup) || check.judged?.undeclaredChange) groups.set(setup, name);
    before = { setup, startedAt };
    const atSeconds = Date.parse(check.createdAt) / 1000 - check.totals.seconds / 2;
    return { check, server, launch, atSeconds, group: groups.get(setup) as string };
  });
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
