import { loadName } from "../../evidence/load-names.ts";
import { LATENCIES } from "../loads/measures.ts";
import { capitalised, counted, DURATION } from "../parts/figures.ts";
import { intervalRows } from "../parts/interval-rows.ts";
import { type Content, tag } from "../parts/markup.ts";
import { chosenOf, type Run, sourceOf } from "./run.ts";

const PERCENTILES = ["p50", "p90", "p95", "p99"] as const;

/** Of the chosen load, or of the only one. */
export function percentileCharts({ report, series }: Run): Content {
  const condition = report.conditions.length === 1 ? report.conditions[0] : chosenOf(report);
  return LATENCIES.map(({ metric, name, span }) => {
    const latency = condition?.[`${metric}Ms`];
    if (!condition || !latency) return false;
    const rows = PERCENTILES.flatMap((name) => {
      const [mean, interval = { low: null, high: null }] = [latency[name], latency.intervals?.[name]];
      return mean === null ? [] : { name, series, estimate: { mean, ...interval } };
    });
    const over = latency.count === null ? "" : `, over ${counted(latency.count, "request")}`;
    return intervalRows(`${name} percentiles`, rows, DURATION, {
      unit: `${capitalised(span)} at ${loadName(condition.load)}${over}`,
      tags: tag(sourceOf(report)),
      notes: [latency.intervals !== null && "These intervals treat requests as independent, so they decide nothing."],
    });
  });
}
