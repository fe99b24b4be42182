import { type AbResult, type AbSideResult, FEWEST_CALIBRATIONS, type Monthly } from "@throttle/experiments";
import { table } from "../terminal/table.ts";
import { clipped, count, dollars, figure, plural, signedPercent } from "./figures.ts";
import { changeRows, findingDocument, renderMonthly, renderVerdict } from "./finding.ts";
import { labelsOf } from "./labels.ts";

const STOPPED_BY = {
  verdict: "It stopped early",
  plan: "It ran to its end",
  time: "It stopped at --max-elapsed-seconds",
};

export function abDocument(result: AbResult, monthly: Monthly | undefined): object {
  const { kind: _, finding, ...rest } = result;
  return { ...findingDocument(finding, monthly), ...rest, labels: labelsOf(result) };
}

export function calibrationDocument(result: AbResult, runs: number): object {
  return { ...abDocument(result, undefined), verdict: null, why: null, claim: null, next: null, calibrations: runs };
}

export function renderAb(result: AbResult, monthly: Monthly | undefined): string {
  const { finding } = result;
  return [
    renderVerdict(finding),
    table([], changeRows(finding, labelsOf(result).time), "  "),
    renderSides(result),
    monthly && renderMonthly(monthly, "output tokens"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function renderCalibration(result: AbResult, runs: number): string {
  const gap = signedPercent(result.finding.costChangePercent?.estimate ?? Number.NaN);
  const next =
    runs < FEWEST_CALIBRATIONS
      ? `Run it ${FEWEST_CALIBRATIONS - runs} more, some minutes apart.`
      : "Now change the candidate, and run it without --calibrate.";
  return `Kept as calibration ${runs}: with one configuration, the candidate's host costs ${gap}. ${next}\n\n${renderSides(result)}`;
}

function renderSides(result: AbResult): string {
  const { baseline, candidate, workload, design, stoppedBy, requests, mostRequests } = result;
  const labels = labelsOf(result);
  const row = (name: string, cell: (side: AbSideResult) => string, label = ""): string[][] =>
    cell(baseline) || cell(candidate) ? [[name, cell(baseline), cell(candidate), label]] : [];
  const price = ({ usdPerMillion }: AbSideResult): string => (usdPerMillion ? dollars(usdPerMillion.output.mean) : "");
  const rows = [
    ...row("Server", ({ endpoint }) => clipped(endpoint)),
    ...row("Model", ({ model }) => clipped(model)),
    ...row("Settings", ({ config }) =>
      clipped(
        Object.entries(config)
          .map((pair) => pair.join("="))
          .join(" "),
      ),
    ),
    ...row("Hourly rate", ({ gpuHourlyRateUsd: rate }) => (rate ? `$${rate}` : ""), labels.gpuHourlyRateUsd),
    ...row("Per million output tokens", price, labels.usdPerMillion),
    ...row("Output tokens/s", ({ outputTokensPerSecond }) => figure(outputTokensPerSecond), labels.time),
    ...row("Tokens an answer", ({ totals }) => figure(totals.outputTokens / totals.requests), labels.tokens),
    ...row("Median first token", ({ ttftMs }) => `${figure(ttftMs.p50)} ms`, labels.time),
    ...row("Median answer", ({ e2eMs }) => (e2eMs ? `${figure(e2eMs.p50)} ms` : ""), labels.time),
  ];
  const turns = design === "relaunches" ? `${baseline.turns.length} launches` : plural(baseline.turns.length, "block");
  return [
    table(["", "BASELINE", "CANDIDATE", ""], rows, "  "),
    "",
    `${turns} of each, ${workload.concurrency} at a time, ${workload.promptCache} prompts. ${STOPPED_BY[stoppedBy]}, after ${count(requests)} of at most ${count(mostRequests)} requests.`,
  ].join("\n");
}
