import { html } from "hono/html";
import type { ComparisonReport } from "../../compare/comparison-report.ts";
import type { Figures } from "../../compare/judgement.ts";
import { loadNameOfId } from "../../evidence/load-names.ts";
import { loadCharts } from "../loads/load-charts.ts";
import { testedOfFigures } from "../loads/tested.ts";
import { heading } from "../parts/answer.ts";
import { swatch } from "../parts/chart.ts";
import { CHANGE, capitalised, counted, UNKNOWN, usd } from "../parts/figures.ts";
import { intervalRows } from "../parts/interval-rows.ts";
import { type Column, type Content, type Markup, table, tag } from "../parts/markup.ts";
import { FIGURE_COLUMNS } from "./figure-columns.ts";
import { estimateOfChange, observed, SIDE_SERIES, verdictAnswer } from "./verdict-answer.ts";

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
  const judged = conditions.length > 0;
  const ofRuns = runs.flatMap(({ name, side, rank, model, hourlyUsd, conditions }, index) => {
    const remark = [side, model, hourlyUsd && `${usd(Number(hourlyUsd))} an hour`].filter(Boolean).join(" · ");
    return conditions.map(
      (figures): Row => ({ ...figures, name, rank, remark, series: side && judged ? SIDE_SERIES[side] : index }),
    );
  });
  const ofSides = conditions.flatMap(({ conditionId, ...contrast }) =>
    (["baseline", "candidate"] as const).map(
      (side): Row => ({ ...contrast[side], name: capitalised(side), conditionId, series: SIDE_SERIES[side] }),
    ),
  );
  const tested = (judged ? ofSides : ofRuns).flatMap((row) =>
    testedOfFigures(row, row.conditionId, { name: row.name, series: row.series, source: observed(comparison) }),
  );
  return html`<section>${heading("Comparison", [counted(runs.length, "run"), changes.length > 0 && `Differs in ${changes.join(", ")}`, file])}
${verdictAnswer(comparison)}
<div class="charts">${changeCharts(comparison)}${loadCharts(tested, true)}</div>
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
      CHANGE,
      { unit: "The candidate against the baseline", tags: [tag(observed(comparison)), assumed && tag("ASSUMED")] },
    );
  return [
    chart("Change in cost", "costChangePercent", comparison.judgedIn === "dollars"),
    chart("Change in throughput", "throughputChangePercent", false),
  ];
}
