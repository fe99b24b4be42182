import type { ComparisonReport, ListedRun } from "@throttle/experiments";
import { table } from "../terminal/table.ts";
import { clipped, dollars, plural } from "./figures.ts";
import {
  numberText,
  paragraphs,
  renderAnswer,
  renderContrasts,
  renderReasons,
  renderScope,
  usdText,
} from "./judgement.ts";

export function renderComparison(comparison: ComparisonReport): string {
  const { design, state, changes, runs } = comparison;
  if (state === "incompatible") {
    return paragraphs(renderAnswer(comparison), renderReasons(comparison), renderRuns(runs), renderScope(comparison));
  }
  if (design === "table" || design === "ranking") {
    return paragraphs(listHeading(comparison), renderRuns(runs), renderReasons(comparison), renderScope(comparison));
  }
  const names = (side: ListedRun["side"]): string =>
    runs.flatMap((run) => (run.side === side ? clipped(run.name) : [])).join(", ");
  const sides = [
    ["Baseline", names("baseline")],
    ["Candidate", names("candidate")],
    ["Changed", changes.join(", ") || "nothing declared"],
  ];
  return paragraphs(
    renderAnswer(comparison),
    renderContrasts(comparison),
    table([], sides, "  "),
    renderReasons(comparison),
    renderScope(comparison),
  );
}

function listHeading({ design, runs, verdict }: ComparisonReport): string {
  if (design === "table") return `${plural(runs.length, "run")}, descriptive only`;
  const cheapest = runs.find(({ rank }) => rank === 1);
  if (cheapest) return `${cheapest.name} is the cheapest of these ${runs.length} runs, descriptive only`;
  return verdict === "output-changed" ? "OUTPUT CHANGED: the runs are not ranked" : "No run is clearly the cheapest";
}

/** A row for each load of each run. A column that no run fills is left out. */
function renderRuns(runs: readonly ListedRun[]): string {
  const rows = runs.flatMap(({ name, rank, model, hourlyUsd, conditions }) =>
    conditions.map(({ conditionId, usdPerMillionOutput: usd, outputTokensPerSecond, ttftP50Ms }, index) => {
      const run = [String(rank ?? "-"), clipped(name), clipped(model ?? "-"), hourlyUsd ? `$${hourlyUsd}` : "-"];
      return [
        ...run.map((cell) => (index === 0 ? cell : "")),
        conditionId,
        usdText(usd),
        usd?.high ? `${dollars(usd.low ?? 0)} to ${dollars(usd.high)}` : "-",
        numberText(outputTokensPerSecond?.mean),
        numberText(ttftP50Ms),
      ];
    }),
  );
  if (rows.length === 0) return "";
  const headings = [">RANK", "RUN", "MODEL", ">$/HR", "LOAD", ">$/M OUTPUT", "95% INTERVAL", ">TOKENS/S", ">TTFT MS"];
  const filled = (_: string, column: number): boolean => rows.some((row) => !["", "-"].includes(row[column] ?? ""));
  return table(
    headings.filter(filled),
    rows.map((row) => row.filter(filled)),
    "  ",
  );
}
