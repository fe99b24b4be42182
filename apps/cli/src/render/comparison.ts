import { type ComparisonReport, type ListedRun, loadNameOfId } from "@throttle/experiments";
import { filledTable, table } from "../terminal/table.ts";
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

const MOST_NAMED = 6;

export function renderComparison(comparison: ComparisonReport): string {
  const { design, state, changes, runs } = comparison;
  const scope = renderScope(
    comparison,
    runs.flatMap(({ conditions }) => conditions),
  );
  if (state === "incompatible") {
    return paragraphs(renderAnswer(comparison), renderReasons(comparison), renderRuns(runs), scope);
  }
  if (design === "table" || design === "ranking") {
    return paragraphs(listHeading(comparison), renderRuns(runs), renderReasons(comparison), scope);
  }
  const names = (side: ListedRun["side"]): string => sideText(runs.filter((run) => run.side === side));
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
    scope,
  );
}

function sideText(runs: readonly ListedRun[]): string {
  const names = runs.slice(0, MOST_NAMED).map(({ name }) => clipped(name));
  const more = runs.length > MOST_NAMED ? ` and ${runs.length - MOST_NAMED} more` : "";
  const rates = new Set(runs.flatMap(({ hourlyUsd }) => (hourlyUsd === null ? [] : [`$${hourlyUsd}`])));
  return `${names.join(", ")}${more}${rates.size > 0 ? `, at ${[...rates].join(" or ")} an hour` : ""}`;
}

function listHeading({ design, runs, verdict }: ComparisonReport): string {
  if (design === "table") return `${plural(runs.length, "run")}, descriptive only`;
  const cheapest = runs.find(({ rank }) => rank === 1);
  if (cheapest) return `${cheapest.name} is the cheapest of these ${runs.length} runs, descriptive only`;
  return verdict === "output-changed" ? "OUTPUT CHANGED: the runs are not ranked" : "No run is clearly the cheapest";
}

/** A row for each load of each run. */
function renderRuns(runs: readonly ListedRun[]): string {
  const rows = runs.flatMap(({ name, rank, model, hourlyUsd, conditions }) =>
    conditions.map(({ conditionId, usdPerMillionOutput: usd, outputTokensPerSecond, ttftP50Ms }, index) => {
      const run = [String(rank ?? "-"), clipped(name), clipped(model ?? "-"), hourlyUsd ? `$${hourlyUsd}` : "-"];
      return [
        ...run.map((cell) => (index === 0 ? cell : "")),
        loadNameOfId(conditionId),
        usdText(usd),
        usd?.high ? `${dollars(usd.low ?? 0)} to ${dollars(usd.high)}` : "-",
        numberText(outputTokensPerSecond?.mean),
        numberText(ttftP50Ms),
      ];
    }),
  );
  const figures = [">$/M OUTPUT", "95% INTERVAL", ">TOKENS/S", ">TTFT P50 MS"];
  return filledTable([">RANK", "RUN", "MODEL", ">$/HR", "LOAD", ...figures], rows);
}
