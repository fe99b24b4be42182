import type { Check, Comparison, Metric, SharedSetup } from "@throttle/experiments";
import { version } from "../../package.json";
import { evidenceOf } from "./check.ts";
import { count, dollars, plural } from "./figures.ts";
import { changeRows, renderVerdict } from "./finding.ts";
import { labelsOf } from "./labels.ts";
import { METRIC_NAMES } from "./measurement.ts";

export interface JudgedCheck {
  check: Check;
  comparison: Comparison | undefined;
  metric: Metric;
}

const MOST_ITEMS = 40;

/** Markdown for strangers to read. It takes the user's and the server's words only from `setup`. */
export function renderSummary(judged: JudgedCheck, setup: SharedSetup): string {
  const { check, comparison, metric } = judged;
  const [verdict, ...advice] = comparison
    ? renderVerdict(comparison).split("\n")
    : ["No earlier check to compare with."];
  const changes = setup.changes.map(({ name, before, now }) => `${code(name)}: ${code(before)} to ${code(now)}`);
  return [
    `### ${dollars(check.usdPerMillion[metric].mean)} per million ${METRIC_NAMES[metric]} [${labelsOf(check).usdPerMillion}]`,
    `**${verdict}**`,
    advice.join("\n"),
    figures(judged),
    comparison && (changes.length > 0 ? `What changed:\n\n${list(changes)}` : "Nothing that Throttle can see changed."),
    `The set-up:\n\n${list(facts(judged, setup))}`,
    `Checked on ${check.createdAt.slice(0, 10)}, and summarised by Throttle ${version}.`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function figures({ check, comparison, metric }: JudgedCheck): string {
  const cost = (name: string, each: Check): string[] => {
    const { mean, low, high } = each.usdPerMillion[metric];
    const figure = `${dollars(mean)} (${dollars(low)} to ${dollars(high)}) at $${each.gpuHourlyRateUsd} an hour`;
    return [name, figure, labelsOf(each).usdPerMillion];
  };
  // A change is from the mean of the earlier checks, which one check's figure would seem to contradict.
  const before = ({ baseline, beforeUsdPerMillion, calibration }: Comparison): string[] =>
    calibration && calibration.baselineChecks > 1
      ? [
          `Before, the mean of ${calibration.baselineChecks} checks`,
          `${dollars(beforeUsdPerMillion)} at $${baseline.gpuHourlyRateUsd} an hour`,
          labelsOf(baseline).usdPerMillion,
        ]
      : cost("Before", baseline);
  const rows = [
    ["", "Estimate (95% interval)", "Basis"],
    ["---", "---", "---"],
    ...(comparison ? [before(comparison)] : []),
    cost("Now", check),
    ...(comparison ? changeRows(comparison, labelsOf(check).time) : []),
  ];
  return rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function facts({ check, comparison }: JudgedCheck, { model, engine, label, config }: SharedSetup): string[] {
  const { concurrency, promptCache, maxTokens } = check.workload;
  const gpu = config.find(({ name }) => name.toLowerCase() === "gpu");
  return [
    `Model: ${code(model)}`,
    `Engine: ${engine ? code(engine) : "not reported"}`,
    `GPU: ${check.gpus} x ${gpu ? code(gpu.value) : "not named"}, at $${check.gpuHourlyRateUsd} an hour in all [ASSUMED]`,
    `Workload: ${plural(check.totals.requests, "request")} in ${plural(check.blocks.length, "block")}, ${concurrency} at a time, ${promptCache} prompts, up to ${count(maxTokens)} tokens each`,
    ...(comparison?.calibration ? [`Judged on: ${evidenceOf(comparison.calibration)}`] : []),
    ...(label ? [`Label: ${code(label)}`] : []),
    ...config.filter((setting) => setting !== gpu).map(({ name, value }) => `${code(name)}: ${code(value)}`),
  ];
}

function list(items: readonly string[]): string {
  const more = items.length > MOST_ITEMS ? [`and ${count(items.length - MOST_ITEMS)} more`] : [];
  return [...items.slice(0, MOST_ITEMS), ...more].map((item) => `- ${item}`).join("\n");
}

/** In a code span, nothing is markup, a link or a mention. A table would still find its `|`, so none holds one. */
function code(text: string | undefined): string {
  if (text === undefined) return "(not set)";
  return text.trim() === "" ? "(empty)" : `\`${text.replace(/[`\p{C}\p{Zl}\p{Zp}]/gu, "?")}\``;
}
