import type { CheckRun, Series } from "./series.ts";

/** How much a verdict had to go on. */
export interface Calibration {
  /** Of the baseline's configuration, and of this one with this check. */
  baselineChecks: number;
  currentChecks: number;
  /** Of other configurations, which show only the noise. */
  otherChecks: number;
  /** Checks beyond the first of each configuration. */
  repeats: number;
  /** Launches beyond the first of each configuration. */
  restarts: number;
  /** Both configurations were started more than once, so a restart's effect is measured and not only assumed. */
  relaunched: boolean;
}

export interface Lack {
  why: string;
  next: string;
}

const FEWEST_REPEATS = 2;
const DAY_SECONDS = 86_400;

export function calibrationOf({ runs, baseline, current }: Series): Calibration {
  const groups = groupsOf(runs);
  const [before = [], now = []] = [baseline, current].map(({ group }) => groups.get(group));
  const launches = (group: readonly CheckRun[]): number =>
    new Set(group.map(({ launch }) => launch).filter((launch) => launch !== "now")).size || 1;
  return {
    baselineChecks: before.length,
    currentChecks: now.length,
    otherChecks: runs.length - before.length - now.length,
    repeats: runs.length - groups.size,
    restarts: [...groups.values()].reduce((total, group) => total + launches(group) - 1, 0),
    relaunched: launches(before) > 1 && launches(now) > 1,
  };
}

/** Why these checks can give no verdict, however large the change. */
export function uncalibrated(
  { runs, baseline, current, unchanged, longestSpanSeconds }: Series,
  { repeats }: Calibration,
): Lack | undefined {
  if (baseline.check.clientBound || current.check.clientBound) {
    return {
      why: "Throttle was the bottleneck of one check, not the server",
      next: "Give Throttle an idle core, and check again.",
    };
  }
  if (repeats < FEWEST_REPEATS) {
    const more = FEWEST_REPEATS - repeats - Number(unchanged);
    const against = unchanged ? "" : ` and --against ${baseline.check.id}`;
    return {
      why: "the noise between runs is not known yet. It takes 3 earlier checks of one configuration, or 2 each of two",
      next:
        more === 0
          ? "This check completes them, so the next one gets a verdict."
          : `Run this check ${more === 1 ? "once" : "twice"} more, with nothing changed${against}.`,
    };
  }
  const baselines = runs.filter(({ group }) => group === baseline.group);
  const nearest = Math.min(...baselines.map(({ atSeconds }) => Math.abs(current.atSeconds - atSeconds)));
  if (nearest <= DAY_SECONDS || longestSpanSeconds > DAY_SECONDS) return undefined;
  return {
    why: "the earlier check is over 24 hours old, and no repeat shows how this server drifts from day to day",
    next: unchanged
      ? "This check measures that, so the next one gets a verdict."
      : "Check the earlier configuration again.",
  };
}

function groupsOf(runs: readonly CheckRun[]): Map<string, CheckRun[]> {
  const groups = new Map<string, CheckRun[]>();
  for (const run of runs) groups.set(run.group, [...(groups.get(run.group) ?? []), run]);
  return groups;
}
