import type { RequestRecord } from "@throttle/ledger";
import { formatUsd, inputTokens, toDecimal } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { clipped, count, decimalUsd, isoTime } from "./figures.ts";

export function requestDocument(record: RequestRecord): object {
  const { id, model, servedModel, cost, usage, outcome, httpStatus, budget, protocol, streamed, route, controls } =
    record;
  const unknown = cost.state === "unknown";
  return {
    id,
    startedAt: isoTime(record.startedMs),
    endedAt: isoTime(record.endedMs),
    model,
    servedModel,
    outcome,
    httpStatus,
    cost: {
      state: cost.state,
      usd: unknown ? undefined : toDecimal(cost.amount),
      reason: cost.reason,
      floorUsd: unknown && cost.floor > 0n ? toDecimal(cost.floor) : undefined,
      heldUsd: unknown ? toDecimal(cost.stillHeld) : undefined,
      overrunUsd: record.overrun > 0n ? toDecimal(record.overrun) : undefined,
      listValueUsd: decimalUsd(record.listValue),
      priceRevision: record.priceRevision,
    },
    usage,
    holdUsd: toDecimal(record.hold),
    estimateUsd: toDecimal(record.estimate),
    overshoots: record.overshoots.map(({ budget, amount }) => ({ budget, usd: toDecimal(amount) })),
    lines: record.lines.map(({ endedMs, cost }) => ({
      at: isoTime(endedMs),
      state: cost.state,
      usd: cost.state === "unknown" ? undefined : toDecimal(cost.amount),
      reason: cost.reason,
    })),
    budget,
    posture: record.posture,
    wouldRefuse: record.waived,
    provider: record.provider,
    publisher: record.publisher,
    family: record.family,
    billing: record.billing,
    protocol,
    streamed,
    route,
    controls,
    labels: record.labels ?? {},
  };
}

export function renderRequests(records: readonly RequestRecord[]): string {
  if (records.length === 0)
    return 'There are no requests yet. Calls through "throttle proxy" or "throttle run" show here.';
  return table(["TIME (UTC)", "MODEL", ">IN", ">OUT", ">COST", "OUTCOME", "NOTE"], records.map(row));
}

function row(record: RequestRecord): string[] {
  const { startedMs, model, usage, cost, outcome, httpStatus, controls, overrun, overshoots, waived, listValue } =
    record;
  const unspent = outcome === "refused" || outcome === "not-run";
  const notes = [
    cost.reason,
    httpStatus && httpStatus >= 300 && `HTTP ${httpStatus}`,
    cost.state === "unknown" && cost.floor > 0n && `at least ${formatUsd(cost.floor)}`,
    cost.state === "unknown" && cost.stillHeld > 0n && `${formatUsd(cost.stillHeld)} held`,
    overrun > 0n && `${formatUsd(overrun)} over its hold`,
    ...overshoots.map(({ budget, amount }) => `${formatUsd(amount)} past ${budget}`),
    listValue !== undefined && `${formatUsd(listValue)} at list price`,
    waived && `would be refused: ${waived}`,
    ...controls.filter((control) => control.startsWith("output-cap")),
  ];
  return [
    new Date(startedMs).toISOString().slice(0, 19).replace("T", " "),
    clipped(model),
    usage ? count(inputTokens(usage)) : "-",
    usage ? count(usage.output) : "-",
    cost.state === "unknown" ? "unknown" : unspent ? "-" : formatUsd(cost.amount),
    outcome,
    notes.filter(Boolean).join(", "),
  ];
}
