import { arrange, type PageInput } from "./arrange.ts";
import { counted } from "./parts/figures.ts";
import { runHeadline } from "./runs/run-answer.ts";
import { runsSection } from "./runs/runs-section.ts";
import { shell } from "./shell.ts";
import { comparisonSection } from "./verdicts/comparison-section.ts";
import { goldenSection } from "./verdicts/golden-section.ts";
import { verdictHeadline } from "./verdicts/verdict-answer.ts";

export interface Page {
  html: string;
  /** What it shows, in order. */
  results: { kind: "golden" | "comparison" | "run"; name: string; headline: string }[];
}

/** One HTML page that loads nothing and runs nothing. The same documents always give the same bytes. */
export function renderPage(inputs: readonly PageInput[]): Page {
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
