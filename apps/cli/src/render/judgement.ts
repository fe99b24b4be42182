import { type Estimate, type Figures, type Judgement, loadNameOfId, type PercentChange } from "@throttle/experiments";
import { filledTable, table } from "../terminal/table.ts";
import { count, dollars, signedPercent } from "./figures.ts";

/** A first run lacks all of these, and a line for each would bury the other reasons. */
const PINS = [
  "not-live",
  "cache-policy-unknown",
  "model-not-pinned",
  "software-not-pinned",
  "hardware-not-pinned",
  "versions-missing",
  "flags-not-verified",
];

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
  const ranged = typeof throughputChangePercent?.low === "number" ? ", with 95% intervals" : "";
  return `${word}${standing}: the candidate against the baseline at ${loadNameOfId(conditionId ?? "")}${ranged}\n${table([], rows, "  ")}`;
}

export function renderContrasts({ conditions }: Judgement): string {
  const rows = conditions.map(({ conditionId, baseline, candidate, throughputChangePercent }) => {
    const pair = (text: (figures: Figures) => string): string =>
      text(baseline) === "-" && text(candidate) === "-" ? "-" : `${text(baseline)} -> ${text(candidate)}`;
    return [
      loadNameOfId(conditionId),
      pair((side) => usdText(side.usdPerMillionOutput)),
      pair((side) => numberText(side.outputTokensPerSecond?.mean)),
      // With one load, the answer has just said it.
      conditions.length > 1 ? changeText(throughputChangePercent) : "-",
      pair((side) => numberText(side.ttftP50Ms)),
      pair((side) => numberText(side.e2eP95Ms)),
    ];
  });
  return filledTable(["LOAD", "$/M OUTPUT", "TOKENS/S", "CHANGE (95%)", "TTFT P50 MS", "E2E P95 MS"], rows);
}

export function renderReasons({ reasons }: Judgement): string {
  const pins = reasons.filter(({ code }) => PINS.includes(code));
  const said = pins.length > 1 ? reasons.filter((reason) => !pins.includes(reason)) : reasons;
  const unpinned = `- The runs do not pin their set-up. The saved result's "reasons" give the flags to run them with. [${pins.map(({ code }) => code).join(", ")}]`;
  return [...said.map(({ code, message }) => `- ${message}. [${code}]`), ...(pins.length > 1 ? [unpinned] : [])].join(
    "\n",
  );
}

export function renderScope(judgement: Judgement, shown: readonly Figures[]): string {
  const observed = observedLabel(judgement);
  const priced = shown.some(({ usdPerMillionOutput }) => usdPerMillionOutput !== null);
  const money = priced ? ` Dollars are ${observed} x ASSUMED, from the hourly rate.` : "";
  return `${judgement.scope}\nTimes and tokens are ${observed}.${money}`.trimStart();
}

export function paragraphs(...parts: (string | null)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
