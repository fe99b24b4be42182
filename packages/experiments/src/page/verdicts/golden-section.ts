import { html } from "hono/html";
import { variantOf } from "../../evidence/manifest.ts";
import type { RunReport } from "../../evidence/run-report.ts";
import type { GoldenReport } from "../../golden/golden-report.ts";
import { heading } from "../parts/answer.ts";
import { swatch } from "../parts/chart.ts";
import { moment, UNKNOWN } from "../parts/figures.ts";
import { manifestFold } from "../parts/manifest.ts";
import { type Column, type Markup, table } from "../parts/markup.ts";
import { setupFacts } from "../runs/run.ts";
import { FIGURE_COLUMNS } from "./figure-columns.ts";
import { goldenCharts, sideName } from "./golden-charts.ts";
import { SIDE_SERIES, verdictAnswer } from "./verdict-answer.ts";

/** `runs` are its six reports in run order, or none if only the result was given. */
export function goldenSection(file: string | null, golden: GoldenReport, runs: readonly RunReport[]): Markup {
  const { treatment, positions } = golden;
  const title = treatment
    ? html`<bdi>${treatment.name}</bdi>: <bdi>${treatment.baseline ?? "not set"}</bdi> → <bdi>${treatment.candidate ?? "not set"}</bdi>`
    : "Golden run";
  const startedAt = positions[0]?.startedAt;
  const [baseline, candidate] = runs;
  const columns: Column<GoldenReport["positions"][number]>[] = [
    {
      title: "Position",
      cell: ({ position }) => html`${swatch(SIDE_SERIES[variantOf(position)])}<b>${position ?? UNKNOWN}</b>`,
      isText: true,
    },
    {
      title: "Side",
      cell: ({ position }) => html`<span class="name">${sideName(variantOf(position), golden)}</span>`,
      isText: true,
    },
    ...FIGURE_COLUMNS,
    { title: "Started", cell: ({ startedAt }) => (startedAt ? moment(startedAt) : UNKNOWN) },
  ];
  return html`<section>
${heading(title, [treatment && "Golden run", ...(baseline ? setupFacts(baseline.manifest) : []), startedAt && moment(startedAt), file])}
${verdictAnswer(golden, golden.decisionSummary)}
<div class="charts">${goldenCharts(golden, runs)}</div>
${positions.length > 0 && html`<div class="card">${table("Every position", columns, positions)}</div>`}
${baseline && manifestFold("Baseline manifest", baseline.manifest)}${candidate && manifestFold("Candidate manifest", candidate.manifest)}</section>`;
}
