import { type CohortReport, knownOf, type Receipt, type Tally, utcMinute } from "@throttle/ledger";
import { formatUsd } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { count, decimalUsd, floorText, isoTime, plural } from "./figures.ts";
import { flatRateRows } from "./flat-rate.ts";

function tallyDocument(tally: Tally): object {
  return {
    attempts: tally.attempts,
    notRunCount: tally.notRun,
    refusedCount: tally.refused,
    settledUsd: decimalUsd(tally.settled),
    estimatedUsd: decimalUsd(tally.estimated),
    unknownCount: tally.unknownLines,
    inFlightCount: tally.inFlight,
    billedWithSessionCount: tally.billedWithSession,
    billedElsewhereCount: tally.billedElsewhere,
    heldUsd: decimalUsd(tally.unknownHeld),
    totalUsd: decimalUsd(tally.unknownLines === 0 ? knownOf(tally) : undefined),
    listValueUsd: decimalUsd(tally.listValue),
    listValueIsFloor: tally.unvalued > 0,
    inputTokens: tally.inputTokens,
    outputTokens: tally.outputTokens,
    tokensAreFloor: tally.unmeasured > 0,
  };
}

export function receiptDocument(receipt: Receipt): object {
  const models = receipt.models.map((each) => ({ model: each.model, ...tallyDocument(each) }));
  return { run: receipt.run, verdict: receipt.verdict, ...tallyDocument(receipt), models };
}

export function cohortDocument(report: CohortReport): object {
  const { name, accepted, rejected, receipts, perAccepted, total, unknownShare } = report;
  return {
    cohort: name,
    fixedAt: isoTime(report.fixedMs),
    acceptedCount: accepted,
    rejectedCount: rejected,
    unmarkedCount: receipts.length - accepted - rejected,
    costPerAcceptedUsd: decimalUsd(total === undefined ? undefined : perAccepted),
    costPerAcceptedFloorUsd: decimalUsd(perAccepted),
    unknownShare,
    ...tallyDocument(report),
    runs: receipts.map(receiptDocument),
  };
}

function renderSums(tally: Tally): string {
  const { settled, estimated, unknownLines, unknownHeld, inFlight, listValue } = tally;
  const rows = [
    ["Settled", formatUsd(settled), "by the provider or an operator"],
    ["Estimated", formatUsd(estimated), "measured usage at the quoted price"],
    [
      "Unknown",
      plural(unknownLines, "line"),
      unknownLines > 0 ? `${formatUsd(unknownHeld)} held${inFlight > 0 ? `; ${count(inFlight)} in flight` : ""}` : "",
    ],
    ...(tally.billedElsewhere > 0
      ? [["Elsewhere", plural(tally.billedElsewhere, "call"), "billed with a session that another run began"]]
      : []),
    ...flatRateRows(listValue, tally.unvalued),
  ];
  return table([], rows, "  ");
}

function attemptsText({ attempts, notRun, refused }: Tally): string {
  const asides = [notRun > 0 && `${count(notRun)} did not run`, refused > 0 && `${count(refused)} more refused`].filter(
    Boolean,
  );
  return `${plural(attempts, "attempt")}${asides.length > 0 ? ` (${asides.join("; ")})` : ""}`;
}

function tallyCells(tally: Tally): string[] {
  const estimated = tally.estimated === 0n && tally.billedWithSession > 0 ? "in session" : formatUsd(tally.estimated);
  return [count(tally.attempts), formatUsd(tally.settled), estimated, count(tally.unknownLines)];
}

const TALLY_HEADINGS = [">ATTEMPTS", ">SETTLED", ">ESTIMATED", ">UNKNOWN"];

export function renderReceipt(receipt: Receipt): string {
  const { run, total, verdict = "not yet marked", models, unknownLines } = receipt;
  const cost =
    total === undefined
      ? `has no total, with ${plural(unknownLines, "unknown line")} in`
      : `cost ${floorText(total, receipt.billedElsewhere)} in`;
  const rows = models.map((each) => [
    each.model || "-",
    ...tallyCells(each),
    ...[each.inputTokens, each.outputTokens].map((tokens) => `${count(tokens)}${each.unmeasured > 0 ? "+" : ""}`),
  ]);
  return [
    `Run ${run} ${cost} ${attemptsText(receipt)}: ${verdict}`,
    renderSums(receipt),
    ...(rows.length > 0 ? [table(["MODEL", ...TALLY_HEADINGS, ">IN", ">OUT"], rows)] : []),
  ].join("\n\n");
}

const MAX_RUNS_SHOWN = 100;

export function renderCohort(report: CohortReport): string {
  const { name, receipts, accepted, rejected, perAccepted, unknownLines, unknownShare } = report;
  const percent = (share: number): string =>
    share > 0 && share < 0.001 ? "under 0.1%" : `${(share * 100).toFixed(1)}%`;
  const answer =
    perAccepted === undefined
      ? "no accepted run yet"
      : `${floorText(perAccepted, unknownLines + report.billedElsewhere)} for each accepted outcome`;
  const rows = receipts.slice(0, MAX_RUNS_SHOWN).map((each) => [each.run, each.verdict ?? "-", ...tallyCells(each)]);
  return [
    `Cohort ${name}: ${answer}`,
    `  ${plural(receipts.length, "run")}, fixed ${utcMinute(report.fixedMs)} UTC: ${count(accepted)} accepted, ${count(rejected)} rejected, ${count(receipts.length - accepted - rejected)} not marked\n` +
      `  ${attemptsText(report)}; unknown: ${percent(unknownShare.ofLines)} of the lines, and ${percent(unknownShare.ofCost)} of the cost at what is held`,
    renderSums(report),
    table(["RUN", "VERDICT", ...TALLY_HEADINGS], rows) +
      (receipts.length > rows.length ? "\n--json lists the rest." : ""),
  ].join("\n\n");
}
