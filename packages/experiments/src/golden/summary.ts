import type { Treatment } from "../compare/changes.ts";
import type { Judgement, PercentChange } from "../compare/judgement.ts";
import { loadNameOfId } from "../evidence/load-names.ts";
import type { Slo } from "../evidence/manifest.ts";

/** The recommendation, which only an eligible and supported result has. */
export function decisionSummaryOf(judgement: Judgement, treatment: Treatment, slo: Slo): string | null {
  const {
    decisionEligible,
    verdict,
    speed,
    conditionId,
    costChangePercent,
    throughputChangePercent: change,
  } = judgement;
  if (!decisionEligible || change === null) return null;
  const outcome = verdict ?? speed;
  const winner = outcome === "cheaper" || outcome === "faster" ? "candidate" : "baseline";
  const choice =
    outcome === "equivalent"
      ? `either ${treatment.name} will do, as the two are within 5%`
      : `use the ${winner} (${treatment.name}: ${treatment[winner] ?? "not set"})`;
  const limits = [slo.e2eP95Ms !== null && "end-to-end", slo.ttftP95Ms !== null && "first-token"].filter(Boolean);
  const latency =
    limits.length > 0
      ? `All six runs met the ${limits.join(" and ")} SLO.`
      : "No SLO was set, so this says nothing of latency.";
  const cost = costChangePercent ? `, and its cost per token ${higherOrLower(costChangePercent)}` : "";
  return `For this workload at ${loadNameOfId(conditionId ?? "")}, ${choice}. The candidate's throughput is ${higherOrLower(change)}${cost}. ${latency}`;
}

function higherOrLower({ estimate }: PercentChange): string {
  return `${Math.abs(estimate).toFixed(1)}% ${estimate < 0 ? "lower" : "higher"}`;
}
