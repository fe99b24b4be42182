import { html } from "hono/html";
import type { ComparisonReport } from "../../compare/comparison-report.ts";
import type { Figures } from "../../compare/judgement.ts";
import { heading } from "../parts/answer.ts";
import { swatch } from "../parts/chart.ts";
import { amount, capitalised, change, counted, TICKS, UNKNOWN, usd } from "../parts/figures.ts";
import { type Column, type Content, type Markup, table, tag } from "../parts/markup.ts";
import { loadNameOfId } from "../runs/run.ts";
import { FIGURE_COLUMNS } from "./figure-columns.ts";
import { intervalRows } from "./interval-rows.ts";
import { estimateOfChange, observedTag, SIDE_SERIES, verdictAnswer } from "./verdict-answer.ts";

interface Row extends Figures {
  name: string;
  conditionId: string;
  series: number;
  remark?: string;
  rank?: number | null;
}

const COLUMNS: readonly Column<Row>[] = [
  {
    title: "Run",
    cell: ({ series, name, remark }) =>
      html`<span class="name">${swatch(series)}<bdi>${name}</bdi></span><small>${remark}</small>`,
    isText: true,
  },
  { title: "Rank", cell: ({ rank }) => (rank ? String(rank) : UNKNOWN), isText: true, optional: true },
  { title: "Load", cell: ({ conditionId }) => capitalised(loadNameOfId(conditionId)), isText: true },
  ...FIGURE_COLUMNS,
];

export function comparisonSection(file: string, comparison: ComparisonReport): Markup {
  const { runs, conditions, changes } = comparison;
  const ofRuns = runs.flatMap(({ name, side, rank, model, hourlyUsd, conditions }, index) => {
    const remark = [side, model, hourlyUsd && `${usd(Number(hourlyUsd))} an hour`].filter(Boolean).join(" · ");
    return conditions.map(
      (figures): Row => ({ ...figures, name, rank, remark, series: side ? SIDE_SERIES[side] : index }),
    );
  });
  const ofSides = conditions.flatMap(({ conditionId, ...contrast }) =>
    (["baseline", "candidate"] as const).map(
      (side): Row => ({ ...contrast[side], name: capitalised(side), conditionId, series: SIDE_SERIES[side] }),
    ),
  );
  return html`<section>${heading("Comparison", [counted(runs.length, "run"), changes.length > 0 && `Differs in ${changes.join(", ")}`, file])}
${verdictAnswer(comparison)}
<div class="charts">${changeCharts(comparison)}${levelCharts(ofSides.length > 0 ? ofSides : ofRuns, comparison)}</div>
${ofRuns.length > 0 && html`<div class="card">${table("Every run", COLUMNS, ofRuns)}</div>`}</section>`;
}

function changeCharts(comparison: ComparisonReport): Content {
  const chart = (title: string, field: "costChangePercent" | "throughputChangePercent", assumed: boolean): Content =>
    intervalRows(
      title,
      comparison.conditions.map((contrast) => ({
        name: capitalised(loadNameOfId(contrast.conditionId)),
        estimate: estimateOfChange(contrast[field]),
        series: SIDE_SERIES.candidate,
      })),
      { format: change, tick: TICKS.change },
      { unit: "The candidate against the baseline", tags: [observedTag(comparison), assumed && tag("ASSUMED")] },
    );
  return [
    chart("Change in cost", "costChangePercent", comparison.judgedIn === "dollars"),
    chart("Change in throughput", "throughputChangePercent", false),
  ];
}

function levelCharts(rows: readonly Row[], comparison: ComparisonReport): Content {
  const oneLoad = new Set(rows.map(({ conditionId }) => conditionId)).size === 1;
  const of = (field: "usdPerMillionOutput" | "outputTokensPerSecond") =>
    rows.map((row) => ({
      name: oneLoad ? row.name : `${row.name}, ${loadNameOfId(row.conditionId)}`,
      estimate: row[field],
      series: row.series,
    }));
  const observed = observedTag(comparison);
  return [
    intervalRows(
      "Cost",
      of("usdPerMillionOutput"),
      { format: usd, tick: TICKS.usd },
      { unit: "Dollars per million output tokens", tags: [observed, tag("ASSUMED")] },
    ),
    intervalRows(
      "Throughput",
      of("outputTokensPerSecond"),
      { format: amount, tick: TICKS.amount },
      { unit: "Output tokens a second", tags: observed },
    ),
  ];
}
