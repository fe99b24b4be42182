import type { Contrast, Estimate, Judgement, PercentChange } from "@throttle/experiments";
import { table } from "../terminal/table.ts";
import { count, dollars, signedPercent } from "./figures.ts";

export function observedLabel({ simulated }: Judgement): string {
  return simulated ? "SIMULATED" : "MEASURED";
}

export function changeText(change: PercentChange | null): string {
  if (change === null) return "-";
  const { estimate, low, high } = change;
  const range = low === null || high === null ? "no interval" : `${signedPercent(low)} to ${signedPercent(high)}`;
  return `${signedPercent(estimate)} (${range})`;
}

export const usdText = (usd: Estimate | null): string => (usd ? dollars(usd.mean) : "-");

export function numberText(value: number | null | undefined): string {
  if (value === null || value === undefined) return "-";
  return value < 100 ? value.toFixed(1) : count(value);
}

/** The verdict, and the two changes that it rests on. */
export function renderAnswer(judgement: Judgement): string {
  const { state, verdict, speed, conditionId, costChangePercent, throughputChangePercent, judgedIn } = judgement;
  if (state === "incompatible") return "INCOMPATIBLE: these runs cannot be compared.";
  const word = (verdict ?? speed ?? "no verdict").replace("-", " ").toUpperCase();
  const standing =
    state === "descriptive" ? ", descriptive only" : judgement.decisionEligible ? "" : ", not decision-eligible";
  const observed = observedLabel(judgement);
  const costLabel = judgedIn === "baseline-rate" ? observed : `${observed} x ASSUMED`;
  const rows = [
    ...(costChangePercent ? [["Cost per token", changeText(costChangePercent), costLabel]] : []),
    ["Throughput", changeText(throughputChangePercent), observed],
  ];
  return `${word}${standing}: the candidate against the baseline at ${conditionId}\n${table([], rows, "  ")}`;
}

export function renderContrasts(judgement: Judgement): string {
  const row = ({ conditionId, baseline, candidate, throughputChangePercent }: Contrast): string[] => [
    conditionId,
    `${usdText(baseline.usdPerMillionOutput)} -> ${usdText(candidate.usdPerMillionOutput)}`,
    `${numberText(baseline.outputTokensPerSecond?.mean)} -> ${numberText(candidate.outputTokensPerSecond?.mean)}`,
    changeText(throughputChangePercent),
    `${numberText(baseline.ttftP50Ms)} -> ${numberText(candidate.ttftP50Ms)}`,
  ];
  const { conditions } = judgement;
  if (conditions.length === 0) return "";
  return table(["LOAD", "$/M OUTPUT", "TOKENS/S", "CHANGE (95%)", "TTFT P50 MS"], conditions.map(row), "  ");
}

export function renderReasons({ reasons }: Judgement): string {
  return reasons.map(({ code, message }) => `- ${message}. [${code}]`).join("\n");
}

export function renderScope(judgement: Judgement): string {
  const observed = observedLabel(judgement);
  return [judgement.scope, `Times and tokens are ${observed}. Dollars are ${observed} x ASSUMED, from the hourly rate.`]
    .filter(Boolean)
    .join("\n");
}

export function paragraphs(...parts: (string | null)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
