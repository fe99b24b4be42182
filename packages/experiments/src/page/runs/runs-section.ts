import { html } from "hono/html";
import { loadCharts } from "../loads/load-charts.ts";
import { heading } from "../parts/answer.ts";
import { swatch } from "../parts/chart.ts";
import { counted, moment } from "../parts/figures.ts";
import { manifestFold } from "../parts/manifest.ts";
import type { Content, Markup } from "../parts/markup.ts";
import { driftCharts } from "./drift-charts.ts";
import { loadsTable } from "./loads-table.ts";
import { overview } from "./overview.ts";
import { percentileCharts } from "./percentile-charts.ts";
import { type Run, setupFacts, testedOf } from "./run.ts";
import { runAnswer } from "./run-answer.ts";

/** One run is shown whole. Several are listed and overlaid first. */
export function runsSection(runs: readonly Run[]): Content {
  if (runs.length < 2) return runs.map((run) => runSection(run, run.name, loadCharts(testedOf(run), false)));
  return html`<section>${heading(counted(runs.length, "run"), ["Each at its chosen load"])}${overview(runs)}
<div class="charts">${loadCharts(runs.flatMap(testedOf), true)}</div></section>
${runs.map((run) => runSection(run, html`${swatch(run.series)}<bdi>${run.name}</bdi>`, false))}`;
}

function runSection(run: Run, title: Content, charts: Content): Markup {
  const { file, name, series, report } = run;
  const { manifest, note, startedAt, mode, totals } = report;
  const tool = manifest.tool.name === "throttle" ? `throttle ${mode}` : manifest.tool.name;
  return html`<section id="run-${series + 1}">
${heading(title, [tool, manifest.provenance.sequencePosition, ...setupFacts(manifest), startedAt && moment(startedAt), file !== name && file])}
${note && html`<p class="own-note">${note}</p>`}${runAnswer(report)}
<div class="charts">${charts}${percentileCharts(run)}${driftCharts(run)}</div>
${loadsTable(report)}${manifestFold("Manifest and totals", { ...manifest, totals })}</section>`;
}
