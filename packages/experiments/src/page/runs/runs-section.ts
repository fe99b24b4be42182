import { html } from "hono/html";
import type { Manifest } from "../../evidence/manifest.ts";
import type { RunReport } from "../../evidence/run-report.ts";
import { heading } from "../parts/answer.ts";
import { MAX_SERIES, swatch } from "../parts/chart.ts";
import { capitalised, counted, moment, UNKNOWN } from "../parts/figures.ts";
import { manifestFold } from "../parts/manifest.ts";
import { badge, type Column, type Content, type Markup, table, tag } from "../parts/markup.ts";
import { driftCharts } from "./drift-charts.ts";
import { loadCharts } from "./load-charts.ts";
import { loadsTable, MAIN_COLUMNS } from "./loads-table.ts";
import { chosenOf, loadName, type Run, setupFacts, sourceTags } from "./run.ts";
import { runAnswer, runBadges } from "./run-answer.ts";

/** One run is shown whole. Several are listed and overlaid first, as many to a chart as can be told apart. */
export function runsSection(runs: readonly Run[]): Content {
  if (runs.length < 2) return runs.map((run) => runSection(run, run.name, loadCharts(runs)));
  const groups = runs.flatMap(({ series }) =>
    series % MAX_SERIES === 0 ? [runs.slice(series, series + MAX_SERIES)] : [],
  );
  return html`<section>${heading(counted(runs.length, "run"), ["The chosen load of each"])}${overview(runs)}
${groups.map((group) => html`<div class="charts">${loadCharts(group)}</div>`)}</section>
${runs.map((run) => runSection(run, html`${swatch(run.series)}<bdi>${run.name}</bdi>`, false))}`;
}

function runSection(run: Run, title: Content, charts: Content): Markup {
  const { file, name, series, report } = run;
  const { manifest, note, startedAt, mode, totals } = report;
  const tool = manifest.tool.name === "throttle" ? `throttle ${mode}` : manifest.tool.name;
  return html`<section id="run-${series + 1}">
${heading(title, [tool, manifest.provenance.sequencePosition, ...setupFacts(manifest), startedAt && moment(startedAt), file !== name && file])}
${note && html`<p class="own-note">${note}</p>`}${runAnswer(report)}
<div class="charts">${charts}${driftCharts(run)}</div>
${loadsTable(report)}${manifestFold("Manifest and totals", { ...manifest, totals })}</section>`;
}

const chosenLoad = ({ report }: Run): string => {
  const chosen = chosenOf(report);
  return chosen ? capitalised(loadName(chosen.load)) : UNKNOWN;
};

const OVERVIEW: readonly Column<Run>[] = [
  {
    title: "Run",
    cell: ({ series, name }) => html`<a class="name" href="#run-${series + 1}">${swatch(series)}<bdi>${name}</bdi></a>`,
    isText: true,
  },
  ...MAIN_COLUMNS.map((column) => ({ ...column, cell: ({ report }: Run) => column.cell(chosenOf(report)) })),
  { title: "At", cell: chosenLoad, isText: true },
  {
    title: "Standing",
    cell: ({ report }) =>
      html`${runBadges(report).map((each) => each && html`${badge(each)} `)}<small>${sourceTags([report])}</small>`,
    isText: true,
  },
];

const SETUP: Record<string, (manifest: Manifest) => unknown> = {
  model: ({ model }) => model,
  workload: ({ workload, request }) => [workload.sha256, workload.promptCache, request.maxTokens],
  price: ({ cost }) => cost,
  SLO: ({ slo }) => slo,
  "load generator": ({ tool }) => tool.name,
};

function overview(runs: readonly Run[]): Markup {
  const reports: RunReport[] = runs.map(({ report }) => report);
  const differing = Object.entries(SETUP).flatMap(([name, read]) =>
    new Set(reports.map(({ manifest }) => JSON.stringify(read(manifest)))).size > 1 ? name : [],
  );
  const priced = reports.some((report) => chosenOf(report)?.usdPerMillion);
  return html`<div class="card">${table("The chosen load of each run", OVERVIEW, runs)}
<p class="foot">${differing.length > 0 && html`<b>These runs differ in ${new Intl.ListFormat("en-GB").format(differing)}.</b> `}Side by side, runs only
describe. For a verdict, use <code>throttle compare</code> or <code>throttle golden</code>.${priced && html` Each cost rests on its run's ${tag("ASSUMED")} price.`}</p></div>`;
}
