import type { Measurement, Metric } from "@throttle/experiments";
import { formatUsd, usdSchema } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { count, dollars, plural } from "./figures.ts";
import { labelsOf } from "./labels.ts";

export { labelsOf };

export const METRIC_NAMES: Record<Metric, string> = {
  output: "output tokens",
  input: "input tokens",
  blended: "tokens, in + out",
};

export function renderMeasurement(measurement: Measurement, lead: Metric = "output"): string {
  const { usdPerMillion, totals, workload, blocks } = measurement;
  const labels = labelsOf(measurement);
  const range = (metric: Metric): string =>
    `${dollars(usdPerMillion[metric].low)} to ${dollars(usdPerMillion[metric].high)}`;
  const others = (Object.keys(METRIC_NAMES) as Metric[]).filter((metric) => metric !== lead);
  const tags = measurement.tagTokens ? ` (not counting ${count(measurement.tagTokens)} of tags)` : "";
  const rows = [
    ...others.map((metric) => [
      `Per million ${METRIC_NAMES[metric]}`,
      `${dollars(usdPerMillion[metric].mean)} (${range(metric)})`,
      labels.usdPerMillion,
    ]),
    ["Hourly rate", formatUsd(usdSchema.parse(measurement.gpuHourlyRateUsd)), labels.gpuHourlyRateUsd],
    ["Tokens", `${count(totals.inputTokens)} in${tags}, ${count(totals.outputTokens)} out`, labels.tokens],
    [
      "Time",
      `${totals.seconds.toFixed(2)} s, ${count(measurement.outputTokensPerSecond)} output tokens/s`,
      labels.time,
    ],
    ["First token", `${measurement.ttftMs.p50.toFixed(1)} ms median`, labels.time],
    ["Bill", formatUsd(usdSchema.parse(totals.costUsd)), labels.usdPerMillion],
  ];
  const samples = workload.requestsPerBlock === 1 ? "" : ` in ${plural(blocks.length, "block")}`;
  return [
    `${dollars(usdPerMillion[lead].mean)} per million ${METRIC_NAMES[lead]} [${labels.usdPerMillion}]`,
    `95% interval ${range(lead)}, for ${measurement.model} at ${measurement.endpoint}`,
    `${plural(totals.requests, "request")}${samples}, ${workload.concurrency} at a time, ${workload.promptCache} prompts, up to ${count(workload.maxTokens)} tokens each`,
    "",
    table([], rows, "  "),
    "",
    "Each per-million figure carries the whole bill, so do not add them up.",
  ].join("\n");
}
