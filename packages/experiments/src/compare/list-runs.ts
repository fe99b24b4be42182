import { drainShare, reasonsOf } from "../evidence/gates.ts";
import type { Condition, Estimate, Reason, RunReport } from "../evidence/run-report.ts";
import { COMPARISON_FORMAT, type ComparisonReport } from "./comparison-report.ts";
import { hourlyUsdOf } from "./cost-basis.ts";
import { NOT_JUDGED } from "./judgement.ts";
import { listed, type NamedRun, namedReasons } from "./named-run.ts";
import { ranksOf } from "./ranks.ts";
import {
  BELOW_SATURATION,
  belowSaturation,
  loadReasons,
  measurementReasons,
  outputReasons,
  unusableReasons,
} from "./run-gates.ts";
import { workloadReasons } from "./setup-gates.ts";

type Listing = Pick<ComparisonReport, "design" | "state" | "verdict" | "reasons" | "scope" | "runs">;

/** Runs that are not two sides. `measure` files are ranked, and others only set side by side. */
export function listRuns(named: readonly NamedRun[]): ComparisonReport {
  const ranked = named.length > 1 && named.every(({ run }) => run.mode === "measure");
  return {
    format: "throttle-comparison",
    version: COMPARISON_FORMAT,
    ...NOT_JUDGED,
    ...(ranked ? ranking(named) : table(named)),
    simulated: named.some(({ run }) => run.simulated),
  };
}

function table(named: readonly NamedRun[]): Listing {
  const runs = named.map(({ run }) => run);
  const refusals = namedReasons(named, unusableReasons);
  const notes = [
    {
      code: "no-sides",
      message: "No baseline and candidate are named. For a verdict, pass --baseline and --candidate",
    },
    ...workloadReasons(runs.map(({ manifest }) => manifest)),
    ...namedReasons(named, (run) => loadReasons(run, ["client-bound", "rate-not-kept", "too-short"])),
    ...saturationReasons(runs),
    ...reasonsOf([
      [runs.some((run) => hourlyUsdOf(run) === null), "no-price", "A run has no hourly price. Pass --gpu-hourly-rate"],
    ]),
  ];
  return {
    design: "table",
    state: refusals.length > 0 ? "incompatible" : "descriptive",
    verdict: null,
    reasons: refusals.length > 0 ? refusals : notes,
    scope: "Each row is one run at its own price. An interval is over that run's blocks.",
    runs: named.map((each) => listed(each, named, null)),
  };
}

function ranking(named: readonly NamedRun[]): Listing {
  const runs = named.map(({ run }) => run);
  const refusals = [...namedReasons(named, unusableReasons), ...workloadReasons(runs.map(({ manifest }) => manifest))];
  if (refusals.length > 0) return { ...table(named), design: "ranking", state: "incompatible", reasons: refusals };

  const output = outputReasons(runs.flatMap(({ conditions }) => conditions));
  const blockers = measurementReasons(runs);
  const judged = output.length + blockers.length === 0;
  const costs = runs.map(({ conditions }) => conditions[0]?.usdPerMillion ?? null);
  const ranks = judged ? ranksOf(runs.map(({ conditions: [only] }) => (only ? rangeOf(only) : null))) : [];
  return {
    design: "ranking",
    state: "descriptive",
    verdict: output.length > 0 ? "output-changed" : judged ? "not-calibrated" : null,
    reasons: [
      ...output,
      ...blockers,
      ...reasonsOf([
        [
          ranks.includes(null),
          "intervals-overlap",
          "Runs whose input or output intervals overlap have no rank. Raise --repeat",
        ],
        [
          new Set(runs.map(hourlyUsdOf)).size > 1,
          "rates-differ",
          "Each run is priced at its own hourly rate, so the order rests on those rates too",
        ],
      ]),
      ...saturationReasons(runs),
    ],
    scope: "A rank is of these runs alone. Their intervals leave out the noise between runs.",
    runs: named
      .map((each, index) => ({ entry: listed(each, named, null, ranks[index]), mean: costs[index]?.output.mean ?? 0 }))
      .sort((a, b) => a.mean - b.mean)
      .map(({ entry }) => entry),
  };
}

/** Where the server kept up, the time after each block's last arrival is not a cost of the rate, and must not rank. */
function rangeOf(condition: Condition): Condition["usdPerMillion"] {
  const { usdPerMillion: cost } = condition;
  if (cost === null || !belowSaturation(condition)) return cost;
  const widened = (each: Estimate): Estimate => ({ ...each, low: each.low && each.low * (1 - drainShare(condition)) });
  return { ...cost, input: widened(cost.input), output: widened(cost.output) };
}

function saturationReasons(runs: readonly RunReport[]): Reason[] {
  return runs.every(({ conditions }) => conditions.every(belowSaturation)) ? [BELOW_SATURATION] : [];
}
