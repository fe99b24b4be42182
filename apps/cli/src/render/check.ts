import type { Calibration, Check, Comparison, Metric, Monthly } from "@throttle/experiments";
import { shellWord } from "@throttle/protocols";
import { table } from "../terminal/table.ts";
import { clipped, dollars, plural } from "./figures.ts";
import { changeRows, findingDocument, renderMonthly, renderVerdict } from "./finding.ts";
import { labelsOf } from "./labels.ts";
import { METRIC_NAMES, renderMeasurement } from "./measurement.ts";

export interface CheckResult {
  check: Check;
  comparison: Comparison | undefined;
  metric: Metric;
  monthly?: Monthly;
  saved: boolean;
}

const FIRST = "This is the first check of this server. Run it twice more with nothing changed, to measure the noise.";

export function checkDocument({ check, comparison, metric, monthly, saved }: CheckResult): object {
  return {
    ...check,
    labels: labelsOf(check),
    saved,
    metric,
    ...findingDocument(comparison, monthly),
    comparison: comparison && {
      baselineId: comparison.baseline.id,
      beforeUsdPerMillion: comparison.beforeUsdPerMillion,
      changes: comparison.changes,
      calibration: comparison.calibration,
    },
  };
}

export function renderCheck({ check, comparison, metric, monthly, saved }: CheckResult): string {
  const toPrice = ` To make it the price: throttle prices set ${shellWord(check.model)} --from-check`;
  return [
    renderMeasurement(check, metric),
    comparison ? renderComparison(check, comparison, metric) : FIRST,
    monthly && renderMonthly(monthly, METRIC_NAMES[metric]),
    saved ? `Saved as ${check.id}.${comparison?.verdict === "output-changed" ? "" : toPrice}` : "Not saved.",
  ]
    .filter(Boolean)
    .join("\n\n");
}

function renderComparison(check: Check, comparison: Comparison, metric: Metric): string {
  const { baseline, changes, calibration, beforeUsdPerMillion } = comparison;
  const changed = changes.map(({ name, before = "(not set)", now = "(not set)" }) => [
    "Changed",
    `${name}: ${clipped(before)} -> ${clipped(now)}`,
    "",
  ]);
  const rows = [
    ...(changed.length > 0 ? changed : [["Changed", "nothing that Throttle can see", ""]]),
    ["Before", `${dollars(beforeUsdPerMillion)} per million ${METRIC_NAMES[metric]}`, labelsOf(baseline).usdPerMillion],
    ...changeRows(comparison, labelsOf(check).time),
  ];
  const heading = `Against ${baseline.id}${calibration ? `: ${evidenceOf(calibration)}` : ""}`;
  return `${heading}\n${table([], rows, "  ")}\n\n${renderVerdict(comparison)}`;
}

export function evidenceOf({ baselineChecks, currentChecks, otherChecks, restarts }: Calibration): string {
  const others = otherChecks > 0 ? `, and ${otherChecks} more for the noise` : "";
  const restart = restarts > 0 ? `${plural(restarts, "restart")} measured` : "a restart's noise is ASSUMED";
  return `${plural(baselineChecks, "check")} before and ${currentChecks} now${others}; ${restart}`;
}
