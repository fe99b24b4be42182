import { html } from "hono/html";
import type { ComparisonReport } from "../../compare/comparison-report.ts";
import type { Judgement, PercentChange } from "../../compare/judgement.ts";
import { loadNameOfId } from "../../evidence/load-names.ts";
import type { Estimate } from "../../evidence/run-report.ts";
import { answerCard, gradeBadge } from "../parts/answer.ts";
import { change, usd } from "../parts/figures.ts";
import { type Badge, type Content, type Markup, reasonList, type Source, tag, titled } from "../parts/markup.ts";

type Outcome = NonNullable<Judgement["verdict"] | Judgement["speed"]>;

const OUTCOMES: Record<Outcome, string> = {
  cheaper: "The candidate is cheaper",
  "more-expensive": "The candidate is more expensive",
  faster: "The candidate is faster",
  slower: "The candidate is slower",
  equivalent: "The two are equivalent, within 5%",
  "no-winner": "There is no winner",
  "not-calibrated": "No verdict: the noise between runs is not known",
  "output-changed": "No verdict: the answers changed",
};

const STATES: Record<Judgement["state"], Badge> = {
  supported: ["Supported", "good"],
  inconclusive: ["Inconclusive", "warn"],
  descriptive: ["Descriptive", "plain"],
  incompatible: ["Not comparable", "bad"],
};

export const SIDE_SERIES = { baseline: 0, candidate: 1 } as const;

export function estimateOfChange(percent: PercentChange | null | undefined): Estimate | null {
  return percent ? { mean: percent.estimate, low: percent.low, high: percent.high } : null;
}

export function observed({ simulated }: Judgement): Source {
  return simulated ? "SIMULATED" : "MEASURED";
}

export function verdictHeadline(judgement: Judgement | ComparisonReport): string {
  const { state, verdict, speed, conditions } = judgement;
  if (state === "incompatible") return "These runs cannot be compared.";
  if ("design" in judgement && judgement.design === "ranking" && verdict !== "output-changed") {
    const cheapest = judgement.runs.find(({ rank }) => rank === 1);
    return cheapest ? `${cheapest.name} is the cheapest of these runs.` : "No run is clearly the cheapest.";
  }
  const outcome = verdict ?? speed;
  if (outcome !== null) return `${OUTCOMES[outcome]}.`;
  return conditions.length === 0 ? "These runs are described, not judged." : "There is no verdict.";
}

export function verdictAnswer(judgement: Judgement, recommendation: string | null = null): Markup {
  const { state, conditionId, conditions, decisionEligible, reasons, scope } = judgement;
  const at = conditions.find((each) => each.conditionId === conditionId);
  const paragraph = (title: string, text: string | null): Content =>
    text && html`<div class="reasons">${titled(title, html`<p>${text}</p>`)}</div>`;
  return answerCard({
    badges: [STATES[state], gradeBadge(decisionEligible)],
    headline: verdictHeadline(judgement),
    stats: [
      { label: "Change in cost per token", estimate: estimateOfChange(judgement.costChangePercent), format: change },
      { label: "Change in throughput", estimate: estimateOfChange(judgement.throughputChangePercent), format: change },
      { label: "Baseline $/M output", estimate: at?.baseline.usdPerMillionOutput, format: usd },
      { label: "Candidate $/M output", estimate: at?.candidate.usdPerMillionOutput, format: usd },
    ],
    basis: html`<span>${tag(observed(judgement))} times and tokens${conditionId && ` at ${loadNameOfId(conditionId)}`}</span>
${judgement.costChangePercent && html`<span>${tag("ASSUMED")} prices</span>`}`,
    reasons: [
      paragraph("Recommendation", recommendation),
      reasonList(
        state === "supported" ? "Why it is not decision-grade" : "Why there is no verdict to decide by",
        reasons,
      ),
      paragraph("What this claims", scope),
    ],
  });
}
