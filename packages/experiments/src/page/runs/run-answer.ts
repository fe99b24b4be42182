import { html } from "hono/html";
import { loadName } from "../../evidence/load-names.ts";
import type { Best, Condition, RunReport } from "../../evidence/run-report.ts";
import { answerCard, gradeBadge, type Stat } from "../parts/answer.ts";
import { alone, amount, capitalised, counted, duration, usd } from "../parts/figures.ts";
import { type Badge, type Markup, reasonList, tag } from "../parts/markup.ts";
import { chosenOf, priceBasis, sourceOf } from "./run.ts";

const STATES: Record<Best["state"], Badge> = {
  supported: ["Supported", "good"],
  inconclusive: ["Inconclusive", "warn"],
  descriptive: ["Descriptive", "plain"],
  none: ["No answer", "bad"],
};

export function runBadges({ best, status }: RunReport): (Badge | false)[] {
  const clientBound = best.reasons.some(({ code }) => code === "client-bound");
  return [STATES[best.state], status !== "complete" && ["Partial", "warn"], clientBound && ["Client-bound", "warn"]];
}

export function runHeadline(report: RunReport): string {
  const chosen = chosenOf(report);
  if (chosen === undefined) return "No tested load can be recommended.";
  const load = capitalised(loadName(chosen.load));
  const swept = report.conditions.length > 1;
  const most = chosen.usdPerMillion ? "cheapest" : "most productive";
  const subject = swept ? `${load} is the ${most} tested load` : `${load} is the only load tested`;
  if (chosen.slo === null) return `${subject}. No SLO was set.`;
  const verb = chosen.slo === "met" ? "meets the SLO" : "may meet the SLO";
  return `${subject}${swept ? " that" : ", and it"} ${verb}.`;
}

export function runAnswer(report: RunReport): Markup {
  const { best, conditions, manifest, totals } = report;
  const chosen = chosenOf(report);
  const invalid = conditions.filter(({ valid }) => !valid).flatMap(({ reasons }) => reasons);
  const ending =
    report.status === "cancelled" ? "The run was cancelled" : `The ${report.stopReason} limit stopped the run`;
  const why = [...(report.status === "complete" ? [] : [{ message: ending }]), ...best.reasons, ...invalid];
  const sent = `${totals.exact ? "" : "at most "}${counted(totals.requests, "request")} in ${duration(totals.seconds * 1000)}`;
  return answerCard({
    badges: [...runBadges(report), gradeBadge(report.decisionEligible)],
    headline: runHeadline(report),
    stats: chosen ? statsOf(chosen, report) : [],
    basis: html`<span>${tag(sourceOf(report))} ${sent}</span> <span>${priceBasis(manifest)}</span>`,
    reasons: [
      reasonList(best.state === "none" ? "Why there is no answer" : "Why it is inconclusive", why),
      reasonList("Why it is not decision-grade", report.reasons),
    ],
  });
}

function statsOf(chosen: Condition, { manifest: { slo }, totals }: RunReport): Stat[] {
  const latency = (name: string, metric: "e2e" | "ttft"): Stat => {
    const [p95, all, limit] = [chosen.blockP95Ms[metric], chosen[`${metric}Ms`], slo[`${metric}P95Ms`]];
    const remark = limit !== null && `SLO ${duration(limit)}`;
    if (p95) return { label: `p95 ${name}, mean of blocks`, estimate: p95, format: duration, remark };
    return { label: `Median ${name}`, estimate: alone(all?.p50), format: duration };
  };
  const wholeRun = chosen.usdPerMillion ? null : totals.usdPerMillionOutput;
  return [
    { label: "Per million output tokens", estimate: chosen.usdPerMillion?.output, format: usd },
    { label: "Output tokens a second", estimate: chosen.outputTokensPerSecond, format: amount },
    latency("latency", "e2e"),
    latency("first token", "ttft"),
    { label: "Per million output, whole run", estimate: alone(wholeRun), format: usd },
  ];
}
