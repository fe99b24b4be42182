import type { GoldenReport } from "@throttle/experiments";
import { filledTable, table } from "../terminal/table.ts";
import { signedPercent } from "./figures.ts";
import {
  changeText,
  numberText,
  paragraphs,
  renderAnswer,
  renderContrasts,
  renderReasons,
  renderScope,
  usdText,
} from "./judgement.ts";

export function renderGolden(golden: GoldenReport): string {
  const { decisionSummary, positions } = golden;
  const rows = positions.map((each) => [
    each.position ?? "-",
    usdText(each.usdPerMillionOutput),
    numberText(each.outputTokensPerSecond?.mean),
    numberText(each.ttftP50Ms),
    numberText(each.e2eP95Ms),
  ]);
  return paragraphs(
    renderAnswer(golden),
    decisionSummary && `Recommendation: ${decisionSummary}`,
    renderReasons(golden),
    renderContrasts(golden),
    filledTable(["POSITION", ">$/M OUTPUT", ">TOKENS/S", ">TTFT P50 MS", ">E2E P95 MS"], rows),
    renderEstimates(golden),
    renderScope(golden, positions),
  );
}

function renderEstimates({ treatment, phaseContrasts, driftPercent, throughputChangePercent }: GoldenReport): string {
  if (treatment === null || phaseContrasts === null) return "";
  const { firstPercent, secondPercent } = phaseContrasts;
  const phases = `from ${signedPercent(firstPercent)} and ${signedPercent(secondPercent)}`;
  const rows = [
    ["Changed", `${treatment.name}: ${treatment.baseline ?? "(not set)"} -> ${treatment.candidate ?? "(not set)"}`],
    ["Throughput by regression", changeText(throughputChangePercent)],
    ["By phase contrasts", `${changeText(phaseContrasts.throughputChangePercent)}, ${phases}`],
    ["Drift per position", changeText(driftPercent)],
  ];
  return table([], rows, "  ");
}
