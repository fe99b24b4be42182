import { html } from "hono/html";
import { overlap } from "../../evidence/estimates.ts";
import { loadName } from "../../evidence/load-names.ts";
import type { Manifest } from "../../evidence/manifest.ts";
import { swatch } from "../parts/chart.ts";
import { amount, capitalised, counted, UNKNOWN, usd } from "../parts/figures.ts";
import { badge, type Column, type Markup, table, tag } from "../parts/markup.ts";
import { MAIN_COLUMNS } from "./loads-table.ts";
import { chosenOf, type Run, sourceOf } from "./run.ts";
import { runBadges } from "./run-answer.ts";

const chosenLoad = ({ report }: Run): string => {
  const chosen = chosenOf(report);
  return chosen ? capitalised(loadName(chosen.load)) : UNKNOWN;
};

const COLUMNS: readonly Column<Run>[] = [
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
      html`${runBadges(report).map((each) => each && html`${badge(each)} `)}<small>${tag(sourceOf(report))}</small>`,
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

/** The chosen load of each of several runs, under a sentence on which did best. */
export function overview(runs: readonly Run[]): Markup {
  const differing = Object.entries(SETUP).flatMap(([name, read]) =>
    new Set(runs.map(({ report }) => JSON.stringify(read(report.manifest)))).size > 1 ? name : [],
  );
  const priced = runs.some(({ report }) => chosenOf(report)?.usdPerMillion);
  return html`<div class="card"><div class="lead"><p class="badges">${badge(["Descriptive", "plain"])}</p>
<p class="headline">${headlineOf(runs)}</p>
<p>${differing.length > 0 && html`<b class="caution">These runs differ in ${new Intl.ListFormat("en-GB").format(differing)}.</b> `}Side by side, runs only
describe. For a verdict, use <code>throttle compare</code> or <code>throttle golden</code>.${priced && html` Each cost rests on its run's ${tag("ASSUMED")} price.`}</p></div>
${table("The chosen load of each run", COLUMNS, runs)}</div>`;
}

/** By cost only if every run has one, since an unknown cost may be the lowest. */
function headlineOf(runs: readonly Run[]): Markup | string {
  const answers = runs.flatMap(({ name, report }) => {
    const chosen = chosenOf(report);
    return chosen ? { name, chosen } : [];
  });
  const byCost = answers.every(({ chosen }) => chosen.usdPerMillion);
  const [first, ...others] = answers
    .flatMap(({ name, chosen }) => {
      const estimate = byCost ? chosen.usdPerMillion?.output : chosen.outputTokensPerSecond;
      return estimate ? { name, estimate } : [];
    })
    .sort((a, b) => (a.estimate.mean - b.estimate.mean) * (byCost ? 1 : -1));
  if (first === undefined) return "None of these runs has a load to recommend.";
  const { name, estimate } = first;
  if (others.length === 0) return html`Only <bdi>${name}</bdi> has a load to recommend.`;
  const claim = byCost
    ? `cost least, at ${usd(estimate.mean)} per million output tokens`
    : `produced most, at ${amount(estimate.mean)} output tokens a second`;
  const bounded = [first, ...others].every(({ estimate }) => estimate.low !== null);
  const ties = others.filter((other) => overlap(estimate, other.estimate)).length;
  const caveat = !bounded
    ? " Without intervals, the difference may be noise."
    : ties > 0 && ` Its interval overlaps with ${counted(ties, "other")}.`;
  return html`<bdi>${name}</bdi> ${claim}.${caveat}`;
}
