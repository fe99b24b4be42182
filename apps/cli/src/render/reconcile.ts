import { type Reconciliation, type RequestRecord, type Resolved, utcMinute } from "@throttle/ledger";
import { formatUsd, nanos, toDecimal } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { count, decimalUsd, isoTime, plural } from "./figures.ts";
import { costText, requestDocument } from "./requests.ts";

const MAX_ROWS = 20;

function sumText(sum: string, value: bigint): string {
  return /calls$/i.test(sum) ? String(value) : toDecimal(nanos(value));
}

/** Requests that needed nothing. Outside a dry run, the abandoned are by now among the unresolved. */
function consistentIn({ dryRun, scanned, replayed, abandoned, unresolved, inFlight }: Reconciliation): number {
  return Math.max(0, scanned - replayed - unresolved - inFlight - (dryRun ? abandoned : 0));
}

export function reconciliationDocument(report: Reconciliation, unknown: readonly RequestRecord[]): object {
  const { dryRun, scanned, replayed, abandoned, drift, inFlight, unresolved } = report;
  return {
    dryRun,
    scanned,
    repaired: replayed + abandoned + drift.length,
    consistent: consistentIn(report),
    replayed,
    abandoned,
    drift: drift.map(({ budget, startMs, sum, stored, proven }) => ({
      budget,
      periodStart: isoTime(startMs),
      sum,
      stored: sumText(sum, stored),
      proven: sumText(sum, proven),
    })),
    unreadable: report.unreadable,
    inFlight,
    unresolved,
    unresolvedHeldUsd: decimalUsd(report.unresolvedHeld),
    unknown: unknown.map(requestDocument),
  };
}

export function renderReconciliation(report: Reconciliation, unknown: readonly RequestRecord[]): string {
  const { dryRun, scanned, replayed, abandoned, drift, inFlight, unresolved, unresolvedHeld } = report;
  const repairs = [
    ...(replayed > 0 ? [`${plural(replayed, "measured settlement")} had not reached the ledger`] : []),
    ...(abandoned > 0
      ? [`${plural(abandoned, "call")} outlived a process that is gone: the cost is unknown, and stays held`]
      : []),
    ...drift.map(
      ({ budget, startMs, sum, stored, proven }) =>
        `${budget} from ${utcMinute(startMs)} UTC: ${sum} was ${sumText(sum, stored)}, and its lines add up to ${sumText(sum, proven)}`,
    ),
  ];
  const figures = [
    `scanned ${count(scanned)}`,
    `${dryRun ? "would repair" : "repaired"} ${count(replayed + abandoned + drift.length)}`,
    `consistent ${count(consistentIn(report))}`,
    `unresolved ${count(unresolved)}`,
    `in flight ${count(inFlight)}`,
  ];
  const rows = unknown.map(({ id, startedMs, budget, model, cost }) => [
    id,
    utcMinute(startedMs),
    budget,
    model,
    cost.state === "unknown" ? formatUsd(cost.stillHeld) : "",
    cost.reason ?? "",
  ]);
  const unknownPart = [
    `${formatUsd(unresolvedHeld)} stays held for ${plural(unresolved, "call")} of unknown cost${rows.length < unresolved ? `. The latest ${rows.length}:` : ":"}`,
    table(["REQUEST", "TIME (UTC)", "BUDGET", "MODEL", ">HELD", "WHY"], rows),
    "Once you know: throttle reconcile --resolve REQUEST|all, with --cost DOLLARS, --not-run, --at-hold or --at-price",
    ...(unknown.some(({ protocol }) => protocol === "agentcore")
      ? ["AgentCore's calls are billed from its usage logs: throttle reconcile --agentcore FILE"]
      : []),
  ];
  return [
    figures.join(" / "),
    repairs.length > 0 ? repairs.map((line) => `  ${line}`).join("\n") : "Every sum agrees with its lines.",
    ...report.unreadable,
    ...(rows.length > 0 ? unknownPart : []),
  ].join("\n\n");
}

export function resolvedDocument(results: readonly Resolved[], dryRun: boolean): object {
  return {
    dryRun,
    resolved: results.flatMap((each) =>
      each.kind === "resolved" ? [{ id: each.record.id, usd: decimalUsd(each.amount) }] : [],
    ),
    skipped: results.flatMap((each) => (each.kind === "skipped" ? [{ id: each.record.id, why: each.why }] : [])),
  };
}

export function renderResolved(results: readonly Resolved[], dryRun: boolean): string {
  if (results.length === 0) return "No call is unknown.";
  const amounts = results.flatMap((each) => (each.kind === "resolved" ? [each.amount] : []));
  const total = formatUsd(nanos(amounts.reduce((sum, amount) => sum + amount, 0n)));
  const left = results.length - amounts.length;
  const rows = results
    .toSorted((a, b) => b.kind.localeCompare(a.kind))
    .slice(0, MAX_ROWS)
    .map((each) => [
      each.record.id,
      costText(each.record),
      each.kind === "resolved" ? formatUsd(each.amount) : `the same: ${each.why}`,
    ]);
  return [
    `${dryRun ? "Would add" : "Added"} a line to ${plural(amounts.length, "call")}, for ${total} in all${left > 0 ? `, and left ${count(left)}` : ""}.`,
    table(["REQUEST", "WAS", "NOW"], rows) + (results.length > rows.length ? "\n--json lists the rest." : ""),
  ].join("\n\n");
}
