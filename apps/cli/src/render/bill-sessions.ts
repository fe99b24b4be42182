import type { BilledSession } from "@throttle/ledger";
import type { UsageLogs } from "@throttle/ledger/bills";
import { formatUsd, type Nanos, nanos, toDecimal } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { clipped, count, plural } from "./figures.ts";
import { computeDocument } from "./requests.ts";

const MAX_ROWS = 20;

/** In the order of the table: what needs attention comes first. */
const RESULTS: Record<BilledSession["result"], string> = {
  stated: "not charged: its cost was stated",
  corrected: "corrected",
  billed: "billed",
  "no-call": "not charged: no call",
  unchanged: "already billed",
};

export interface SessionReport {
  logs: UsageLogs;
  sessions: readonly BilledSession[];
  dryRun: boolean;
}

function sumsOf({ logs, sessions }: SessionReport) {
  const having = (wanted: BilledSession["result"]): BilledSession[] =>
    sessions.filter(({ result }) => result === wanted);
  const money = (amounts: Nanos[]): Nanos => nanos(amounts.reduce((sum, amount) => sum + amount, 0n));
  return {
    having,
    added: money(sessions.map(({ added }) => added)),
    noCall: money(having("no-call").map(({ amount }) => amount)),
    released: sessions.reduce((sum, { releasedCalls }) => sum + releasedCalls, 0),
    waiting: sessions.reduce((sum, { waitingCalls }) => sum + waitingCalls, 0),
    repeated: [...logs.sessions.values()].reduce((left, { rows }) => left - rows.size, logs.rows),
  };
}

export function sessionsDocument(report: SessionReport): object {
  const { added, noCall, released, waiting, repeated } = sumsOf(report);
  return {
    dryRun: report.dryRun,
    addedUsd: toDecimal(added),
    noCallUsd: toDecimal(noCall),
    releasedCalls: released,
    waitingCalls: waiting,
    rows: report.logs.rows,
    repeatedRows: repeated,
    otherEntries: report.logs.otherEntries,
    sessions: report.sessions.map(({ compute, amount, added, ...rest }) => ({
      ...rest,
      usd: toDecimal(amount),
      addedUsd: toDecimal(added),
      compute: computeDocument(compute),
    })),
  };
}

export function renderSessions(report: SessionReport): string {
  const { logs, sessions, dryRun } = report;
  if (sessions.length === 0) return "The logs have no usage in them, so nothing is charged.";
  const { having, added, noCall, released, waiting, repeated } = sumsOf(report);
  const charged = having("billed").length + having("corrected").length;
  const rates = new Set(
    sessions.map(({ compute }) => `$${compute.vcpuHourUsd} a vCPU-hour and $${compute.gbHourUsd} a GB-hour`),
  );
  const answer =
    charged + released === 0
      ? "Nothing new to charge."
      : `${dryRun ? "Would charge" : "Charged"} ${formatUsd(added)} for ${plural(charged, "session")}, and ${dryRun ? "release" : "released"} the holds of ${plural(released, "call")}.`;
  const asides = [
    repeated > 0 && `${count(repeated)} repeated`,
    logs.otherEntries > 0 && `${plural(logs.otherEntries, "other line")} passed over`,
  ].filter(Boolean);
  const rows = (Object.keys(RESULTS) as BilledSession["result"][])
    .flatMap(having)
    .slice(0, MAX_ROWS)
    .map(({ runtime, session, compute, amount, added, result }) => [
      clipped(runtime),
      clipped(session),
      ...[compute.vcpuHours, compute.gbHours].map((hours) => Number(hours).toPrecision(4)),
      formatUsd(amount),
      result === "corrected" ? `corrected by ${formatUsd(added)}` : RESULTS[result],
    ]);
  const notes = [
    sessions.length > rows.length && "--json lists the rest.",
    having("no-call").length > 0 &&
      `${formatUsd(noCall)} is not charged: the ledger has no call at the time of ${plural(having("no-call").length, "session")}.`,
    having("stated").length > 0 &&
      "A cost given with --resolve stands. If it was a call's, --resolve REQUEST --cost 0 lets the logs bill its session.",
    waiting > 0 &&
      `The logs do not cover ${plural(waiting, "call")} yet. Rows can lag an hour: run this again with more.`,
  ].filter(Boolean);
  return [
    `${answer}\nEstimated from ${plural(logs.rows, "row")}${asides.length > 0 ? ` (${asides.join("; ")})` : ""}, at ${rates.size === 1 ? [...rates][0] : "each session's own rates"}.`,
    table(["RUNTIME", "SESSION", ">VCPU-HOURS", ">GB-HOURS", ">COST", "RESULT"], rows),
    ...(notes.length > 0 ? [notes.join("\n")] : []),
  ].join("\n\n");
}
