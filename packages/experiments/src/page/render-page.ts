import { sum } from "@throttle/stats";
import { EvidenceError } from "../evidence/evidence-file.ts";
import { arrange, type PageInput } from "./arrange.ts";
import { counted, exact } from "./parts/figures.ts";
import { runHeadline } from "./runs/run-answer.ts";
import { runsSection } from "./runs/runs-section.ts";
import { shell } from "./shell.ts";
import { comparisonSection } from "./verdicts/comparison-section.ts";
import { goldenSection } from "./verdicts/golden-section.ts";
import { verdictHeadline } from "./verdicts/verdict-answer.ts";

export const MAX_RESULTS = 200;
const MAX_POINTS = 20_000;

export interface Page {
  html: string;
  /** What it shows, in order. */
  results: { kind: "golden" | "comparison" | "run"; name: string; headline: string }[];
}

/** One HTML page that loads nothing and runs nothing. */
export function renderPage(inputs: readonly PageInput[]): Page {
  checkSize(inputs);
  const { goldens, comparisons, runs } = arrange(inputs);
  const results: Page["results"] = [
    ...goldens.map(({ golden }) => ({
      kind: "golden" as const,
      name: golden.treatment?.name ?? "Golden run",
      headline: verdictHeadline(golden),
    })),
    ...comparisons.map(({ name, document }) => ({
      kind: "comparison" as const,
      name,
      headline: verdictHeadline(document),
    })),
    ...runs.map(({ name, report }) => ({ kind: "run" as const, name, headline: runHeadline(report) })),
  ];
  const title = results.length === 1 && results[0] ? results[0].name : counted(results.length, "result");
  const sections = [
    goldens.map(({ file, golden, runs }) => goldenSection(file, golden, runs)),
    comparisons.map(({ name, document }) => comparisonSection(name, document)),
    runsSection(runs),
  ];
  return { html: shell(title, sections), results };
}

function checkSize(inputs: readonly PageInput[]): void {
  const points = sum(inputs.map(({ document }) => pointsIn(document)));
  for (const [count, most, noun] of [
    [inputs.length, MAX_RESULTS, "results"],
    [points, MAX_POINTS, "loads and blocks"],
  ] as const) {
    if (count > most)
      throw new EvidenceError(`A page shows at most ${exact(most)} ${noun}, not ${exact(count)}. Give fewer files.`);
  }
}

function pointsIn(document: PageInput["document"]): number {
  switch (document.format) {
    case "throttle-run":
      return sum(document.conditions.map(({ blocks }) => 1 + blocks.length));
    case "throttle-comparison":
      return document.conditions.length + sum(document.runs.map(({ conditions }) => conditions.length));
    case "throttle-golden":
      return document.positions.length;
  }
}
