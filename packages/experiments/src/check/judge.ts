import type { Metric } from "../cost/measurement.ts";
import { gateOf, gateWarnings } from "../verdict/gate.ts";
import type { Check } from "./check.ts";
import { type Comparison, compareCheck } from "./compare.ts";
import { sameServer } from "./history-keys.ts";
import { workloadDifferences } from "./setup.ts";

export interface Judging {
  metric: Metric;
  /** In place of the latest check. */
  against?: Check;
  /** The rise in cost that `--fail-if-costlier` refuses. */
  gatePercent?: number;
}

/** Compares a new check with its baseline, and gives it as it should be saved. */
export function judgeCheck(
  check: Check,
  history: readonly Check[],
  { metric, against, gatePercent }: Judging,
): { check: Check; comparison: Comparison | undefined } {
  // Otherwise a job that failed the gate would pass by running again.
  const accepted = gatePercent === undefined ? history : history.filter(({ judged }) => !judged?.rejected);
  const baseline = against ?? baselineFor(check, accepted);
  if (baseline === undefined) return { check, comparison: undefined };
  const comparison = compareCheck(check, baseline, history, metric);
  const { verdict, undeclaredChange, warnings } = comparison;
  const judged = {
    baselineId: baseline.id,
    metric,
    verdict,
    undeclaredChange,
    rejected: isRejected(comparison, gatePercent),
  };
  return {
    check: { ...check, judged },
    comparison: { ...comparison, warnings: [...warnings, ...gateWarnings(comparison, gatePercent)] },
  };
}

/** The latest check of the same server under the same load, or failing that under any. */
function baselineFor(check: Check, history: readonly Check[]): Check | undefined {
  const own = history.filter(({ endpoint }) => sameServer(endpoint, check.endpoint));
  const alike = own.filter((each) => workloadDifferences(each, check).length === 0);
  return alike.findLast(({ clientBound }) => !clientBound) ?? alike.at(-1) ?? own.at(-1);
}

/** A plain rise that lacks only calibration must not become the baseline either. */
function isRejected(comparison: Comparison, percent: number | undefined): boolean {
  if (percent === undefined) return false;
  const { verdict, costChangePercent, calibration } = comparison;
  // The first checks of a server are all that there is to go on, so none of them can be held to the others.
  if (calibration === undefined || calibration.baselineChecks + calibration.otherChecks < 3) return false;
  const plainRise = (costChangePercent?.low ?? 0) > percent;
  return gateOf(comparison, percent) === "costlier" || verdict === "output-changed" || plainRise;
}
