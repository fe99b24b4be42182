import { type Condition, type Estimate, loadName, type RunReport } from "@throttle/experiments";
import { table } from "../terminal/table.ts";
import { count, dollars, figure, plural } from "./figures.ts";
import { describeCost, describeWorkload } from "./manifest.ts";
import { loadTable, openLoopTable } from "./run-tables.ts";

/** These are said elsewhere on the screen. */
const SAID = ["not-a-benchmark", "incomplete", "simulated", "not-supported", "over-cap"];

export function renderRun(report: RunReport): string {
  const { manifest, totals, conditions, best } = report;
  const observed = report.simulated ? "SIMULATED" : "MEASURED";
  const bill = totals.costUsd === null ? "" : `, costing ${dollars(Number(totals.costUsd))}`;
  const overall =
    totals.usdPerMillionOutput === null || manifest.cost.model === "dedicated-hourly"
      ? ""
      : `, or ${dollars(totals.usdPerMillionOutput)} per million output tokens over all loads`;
  const errors = Object.entries(totals.errors).map(([code, times]) => `${count(times)} ${code}`);
  const facts = [
    ["Model", [manifest.model, report.label].filter(Boolean).join(", ")],
    ["Workload", describeWorkload(manifest)],
    ["Price", describeCost(manifest.cost)],
    [
      "Run",
      `${totals.exact ? "" : "at most "}${plural(totals.requests, "request")} in ${figure(totals.seconds)} s [${observed}]${bill && `${bill}${overall} [${manifest.cost.model === "dedicated-hourly" ? `${observed} x ASSUMED` : "ASSUMED"}]`}`,
    ],
    ...(errors.length > 0 ? [["Failures", errors.join(", ")]] : []),
    ...(report.clientCache
      ? [
          [
            "Cache",
            `${plural(report.clientCache.hits, "hit")} (${figure(report.clientCache.hitRate * 100)}%), not sent or timed`,
          ],
        ]
      : []),
  ];
  const shown = conditions.some(({ blocks }) => blocks.length > 0);
  return [
    answerOf(report, observed).join("\n"),
    shown && loadTable(conditions, best.conditionId),
    shown && openLoopTable(conditions),
    table([], facts, "  "),
    notesOn(report).join("\n"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function answerOf(
  { status, stopReason, best, conditions, manifest, mode, totals }: RunReport,
  observed: string,
): string[] {
  if (status === "cancelled") return ["Cancelled. A load that did not finish has counts and no figures."];
  if (status === "stopped")
    return [`Stopped at --${stopReason}. A load that did not finish has counts and no figures.`];
  const reasons = best.reasons.map(({ message }) => `  - ${message}.`);
  const valid = mode === "smoke" && totals.failed === 0 ? [`All ${count(totals.requests)} replies were valid.`] : [];
  const winner = conditions.find(({ id }) => id === best.conditionId);
  if (winner === undefined) return [...valid, "No verdict:", ...reasons];
  const swept = conditions.length > 1;
  const withSlo =
    winner.slo === null ? "" : winner.slo === "met" ? " that meets the SLO" : " with its p95 under the SLO";
  const which = `${winner.usdPerMillion ? "cheapest" : "fastest"} tested load${withSlo}`;
  return [
    ...valid,
    `${headline(winner, observed)} at ${loadName(winner.load)}${swept ? `, the ${which}` : withSlo && `, a load${withSlo}`}`,
    ...intervalOf(
      winner.usdPerMillion?.output ?? winner.outputTokensPerSecond,
      winner.usdPerMillion ? dollars : figure,
      manifest.traffic.blocks,
    ),
    ...(reasons.length > 0 ? ["", mode === "benchmark" ? "Inconclusive:" : "Take care:", ...reasons] : []),
  ];
}

function headline({ usdPerMillion, outputTokensPerSecond }: Condition, observed: string): string {
  if (usdPerMillion) return `${dollars(usdPerMillion.output.mean)} per million output tokens [${observed} x ASSUMED]`;
  return `${figure(outputTokensPerSecond?.mean ?? 0)} output tokens a second [${observed}]`;
}

function intervalOf(estimate: Estimate | null, show: (value: number) => string, blocks: number): string[] {
  const { low = null, high = null } = estimate ?? {};
  return low === null || high === null
    ? []
    : [`95% interval ${show(low)} to ${show(high)}, over ${plural(blocks, "block")}`];
}

function notesOn({ mode, manifest, conditions, reasons, decisionEligible, status }: RunReport): string[] {
  if (status !== "complete") return [];
  const stoppedEarly = manifest.request.ignoreEos && conditions.some(({ requests }) => requests.finishReasons.stop);
  const late = conditions.filter((condition) => condition.reasons.some(({ code }) => code === "rate-not-kept"));
  const unpinned = reasons.filter(({ code }) => !SAID.includes(code));
  return [
    ...reasons.filter(({ code }) => code === "over-cap").map(({ message }) => `${message}.`),
    stoppedEarly && "Some answers ended before the length asked for, so this server does not obey ignore_eos.",
    late.length > 0 &&
      `At ${late.map(({ load }) => loadName(load)).join(", ")}, arrivals had to wait for a place in flight. Their latency counts the wait.`,
    mode === "smoke" && 'A smoke run is too short to decide anything. "throttle benchmark" measures.',
    decisionEligible && "Decision-grade: every gate was passed.",
    mode === "benchmark" &&
      unpinned.length > 0 &&
      `Not decision-grade: ${unpinned.map(({ code }) => code).join(", ")}.\nThe report's "reasons" give the cure for each.`,
  ].filter((note) => typeof note === "string");
}
