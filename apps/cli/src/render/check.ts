import type { Change, Check, Comparison, Metric } from "@throttle/experiments";
import { shellWord } from "@throttle/protocols";
import { table } from "../terminal/table.ts";
import { dollars, signedPercent } from "./figures.ts";
import { labelsOf, METRIC_NAMES, renderMeasurement } from "./measurement.ts";

export interface CheckResult {
  check: Check;
  comparison: Comparison | undefined;
  metric: Metric;
  saved: boolean;
}

export function checkDocument({ check, comparison, metric, saved }: CheckResult): object {
  return {
    ...check,
    labels: labelsOf(check),
    saved,
    metric,
    verdict: comparison?.verdict,
    costChangePercent: comparison?.costChangePercent,
    throughputChangePercent: comparison?.throughputChangePercent,
    comparison: comparison && {
      baselineId: comparison.baseline.id,
      why: comparison.why,
      changes: comparison.changes,
      judgedIn: comparison.judgedIn,
      noisePercent: comparison.noisePercent,
    },
  };
}

export function renderCheck({ check, comparison, metric, saved }: CheckResult): string {
  return [
    renderMeasurement(check, metric),
    comparison
      ? renderComparison(check, comparison, metric)
      : "This is the first check of this server. The next is compared with it.",
    saved
      ? `Saved as ${check.id}. To make it the price: throttle prices set ${shellWord(check.model)} --from-check`
      : "Not saved.",
  ].join("\n\n");
}

function renderComparison(check: Check, comparison: Comparison, metric: Metric): string {
  const { baseline, changes, costChangePercent, noisePercent } = comparison;
  const { usdPerMillion: derived, time: observed } = labelsOf(check);
  const before = baseline.usdPerMillion[metric];
  const rateChanged = baseline.gpuHourlyRateUsd !== check.gpuHourlyRateUsd;
  const inDollars = comparison.judgedIn === "dollars";
  const basis = inDollars ? ", in dollars" : rateChanged ? ", at the earlier rate" : "";
  const range = ({ estimate, low, high }: Change): string =>
    `${signedPercent(estimate)} (${signedPercent(low)} to ${signedPercent(high)})`;
  const rows = [
    ...changes.map(({ name, before = "(not set)", now = "(not set)" }) => [
      "Changed",
      `${name}: ${before} -> ${now}`,
      "",
    ]),
    ["Before", `${dollars(before.mean)} per million ${METRIC_NAMES[metric]}`, labelsOf(baseline).usdPerMillion],
    ...(costChangePercent ? [["Cost change", range(costChangePercent) + basis, inDollars ? derived : observed]] : []),
    ...(noisePercent === undefined ? [] : [["Noise between runs", `${noisePercent.toFixed(1)}%`, observed]]),
  ];
  const verdict = comparison.verdict.replace("-", " ").toUpperCase();
  return `Against ${baseline.id}\n${table([], rows, "  ")}\n${verdict}: ${comparison.why}.`;
}
