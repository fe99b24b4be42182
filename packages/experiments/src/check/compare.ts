import { type Effect, sum } from "@throttle/stats";
import type { Metric } from "../cost/measurement.ts";
import { latencyWarnings, outputChange } from "../verdict/behaviour.ts";
import { type Claim, type Finding, isWinner, measuredBy } from "../verdict/finding.ts";
import { shiftOfGroups, shiftOfProcesses } from "../verdict/noise.ts";
import { type Calibration, calibrationOf, uncalibrated } from "./calibration.ts";
import type { Check } from "./check.ts";
import { rateBasisOf, rateWarnings } from "./rate-basis.ts";
import { type CheckRun, type Series, seriesOf } from "./series.ts";
import { type Difference, differences, workloadDifferences } from "./setup.ts";

export interface Comparison extends Finding {
  baseline: Check;
  /** The mean over the checks of the baseline's configuration, at the baseline's rate. */
  beforeUsdPerMillion: number;
  changes: Difference[];
  /** Undefined when the workloads differ. */
  calibration?: Calibration;
  /** The cost or the answers moved, and the configuration did not. */
  undeclaredChange: boolean;
}

/** In log cost. A smaller gap within one configuration is the best evidence of the noise, and must stay in it. */
const PLAIN_STEP = 0.2;
const UNLIKE_ITS_OWN =
  "This check's cost is unlike that of earlier checks of its configuration, so it is judged without them. Something changed that was not declared.";

/** Judges a check's configuration against the baseline's. `history` is oldest first, and does not hold the check itself. */
export function compareCheck(check: Check, baseline: Check, history: readonly Check[], metric: Metric): Comparison {
  const basis = rateBasisOf(baseline, check);
  const facts = {
    baseline,
    changes: differences(baseline, check),
    judgedIn: basis.judgedIn,
    rateLeftOut: basis.rateRatio !== basis.priceRatio,
    undeclaredChange: false,
  };
  const workload = workloadDifferences(baseline, check);
  if (workload.length > 0) {
    const why = `the workloads differ (${workload.join(", ")})`;
    return {
      ...facts,
      verdict: "no-winner",
      why,
      next: "Repeat the earlier check's flags. Or keep these, and the next checks start a history of their own.",
      warnings: [],
      beforeUsdPerMillion: baseline.usdPerMillion[metric].mean,
    };
  }

  const pooled = seriesOf(check, baseline, history, metric);
  const alone = apartFromItsOwn(pooled);
  const series = alone ?? pooled;
  const { runs, current, unchanged } = series;
  const shift = shiftOfGroups(runs, series.baseline, current);
  const measured = measuredBy(shift, basis.priceRatio);
  const calibration = calibrationOf(series);
  const before = runs.filter(({ group }) => group === series.baseline.group).map((run) => run.check);
  const warnings = [
    ...latencyWarnings(before, check),
    ...rateWarnings(basis, measured),
    ...(alone ? [UNLIKE_ITS_OWN] : []),
  ];
  const atItsRate = (each: Check): number => each.usdPerMillion[metric].mean / Number(each.gpuHourlyRateUsd);
  const beforeUsdPerMillion = (sum(before.map(atItsRate)) / before.length) * Number(baseline.gpuHourlyRateUsd);
  const found: Comparison = {
    ...facts,
    ...measured,
    beforeUsdPerMillion,
    calibration,
    warnings,
    undeclaredChange: alone !== undefined,
  };

  const output = outputChange(before, check);
  if (output) {
    const next = "Read a few answers of each. If the new ones are as they should be, they are the next baseline.";
    // Among a server's first checks it may only be how much its answers wander.
    const settled = before.length > 2 || before.some(({ judged }) => judged?.undeclaredChange);
    const undeclaredChange = found.undeclaredChange || (unchanged && settled);
    return { ...found, verdict: "output-changed", why: output, next, undeclaredChange };
  }
  const lack = basis.contradiction ?? uncalibrated(series, calibration);
  if (lack) return { ...found, verdict: "not-calibrated", ...lack };
  if (measured.verdict !== "no-winner") {
    const undeclaredChange = found.undeclaredChange || (unchanged && isWinner(measured.verdict));
    return { ...found, claim: claimOf(series, calibration.relaunched), undeclaredChange };
  }
  // Saying that these two runs cost the same needs no allowance for what another start might do.
  const asStarted = measuredBy(shiftOfProcesses(runs, series.baseline, current), basis.priceRatio);
  if (asStarted.verdict === "equivalent") return { ...found, ...asStarted, claim: claimOf(series, false) };
  return { ...found, next: nextStep(series, shift) };
}

/** The series with the check in a group of its own, if the earlier checks of its configuration cost plainly more or less. */
function apartFromItsOwn(series: Series): Series | undefined {
  const earlier = series.runs.find((run) => run !== series.current && run.group === series.current.group);
  if (earlier === undefined) return undefined;
  const current = { ...series.current, group: "now" };
  const runs = series.runs.map((run) => (run === series.current ? current : run));
  const shift = shiftOfGroups(runs, earlier, current);
  const plain = Math.abs(shift.estimate) > PLAIN_STEP && isWinner(measuredBy(shift, 1).verdict);
  return plain ? { ...series, runs, current } : undefined;
}

function claimOf({ unchanged, baseline, current }: Series, relaunched: boolean): Claim {
  if (unchanged) return { scope: "server", text: "this server, now against earlier. No change to it was declared" };
  if (baseline.server !== current.server)
    return { scope: "processes", text: "these two servers, each with its own host" };
  return relaunched
    ? { scope: "configuration", text: "this configuration, on this hardware and workload" }
    : {
        scope: "processes",
        text: "the two servers as they were started. To claim more, check each after a restart, the second --against the first",
      };
}

/** Goes after the larger part of the noise. */
function nextStep({ runs, baseline, current, unchanged }: Series, { standardError }: Effect): string {
  const withinChecks = ({ group }: CheckRun): number =>
    1 / sum(runs.filter((run) => run.group === group).map(({ variance }) => 1 / variance));
  const against = unchanged ? "" : ` --against ${baseline.check.id}`;
  if (withinChecks(baseline) + withinChecks(current) > standardError ** 2 / 2)
    return `Most of the noise is between blocks. Check again with --blocks ${current.check.blocks.length * 4}${against}.`;
  if (unchanged) return "Most of the noise is from restarts and drift, which further checks will measure.";
  return `Most of the noise is from restarts and drift. Check the earlier configuration again, then this one with${against}. "throttle ab" does that for you.`;
}
