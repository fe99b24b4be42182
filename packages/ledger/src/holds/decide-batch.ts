import { type Nanos, ZERO } from "@throttle/pricing";
import type { Statement, Value } from "@throttle/store";
import { type Balance, chainOf } from "../budgets/balance.ts";
import { DIMENSIONS, type Dimensions } from "../records/dimensions.ts";
import type { CallFacts, Ending } from "../records/record.ts";
import { addLine, addRequest, LINES, REQUESTS } from "../records/record-rows.ts";
import { sortableId } from "../sortable-id.ts";
import type { Admission, HoldRequest } from "./hold.ts";
import { judge } from "./judge.ts";
import { PeriodSums, periodsText } from "./period-sums.ts";

export interface PendingHold {
  startedMs: number;
  waitUntilMs: number;
  request: HoldRequest;
}

export interface PendingEnding {
  id: string;
  endedMs: number;
  ending: Ending;
}

export interface PendingRefusal {
  id: string;
  startedMs: number;
  budget: string;
  call: CallFacts;
  cause: string;
}

export interface Batch {
  holds: readonly PendingHold[];
  endings: readonly PendingEnding[];
  refusals: readonly PendingRefusal[];
}

/** A call whose cost is not yet known. */
export interface Standing {
  id: string;
  periods: string;
  held: Nanos;
  lines: number;
  abandoned: boolean;
}

export interface Known {
  nowMs: number;
  balances: ReadonlyMap<string, Balance>;
  standings: Map<string, Standing>;
  dimensions: Dimensions;
}

export interface Decided {
  /** One for each hold, or undefined for one that has to wait. */
  admissions: (Admission | undefined)[];
  opened: Standing[];
  statements: Statement[];
}

const MAX_WAITING = 1_024;

/** Ends calls and admits others. Endings go first, so that the room they give back is there for this batch's holds. */
export function decideBatch(batch: Batch, known: Known): Decided {
  const sums = new PeriodSums(known.balances);
  const lines = endCalls(batch.endings, known.standings, sums);
  const decided = admitCalls(batch, known, sums);
  decided.statements.push({ into: LINES, values: lines }, sums.statement(known.nowMs));
  return decided;
}

function endCalls(endings: readonly PendingEnding[], standings: Known["standings"], sums: PeriodSums): Value[] {
  const lines: Value[] = [];
  for (const { id, endedMs, ending } of endings) {
    const before = standings.get(id);
    if (before === undefined) continue;
    const { cost } = ending;
    const abandoned = ending.outcome === "abandoned";
    if (before.lines > 0 && cost.state === "unknown" && (abandoned || !before.abandoned)) continue;
    sums.end(before, cost);
    if (cost.state === "unknown") {
      standings.set(id, { ...before, lines: before.lines + 1, held: cost.stillHeld, abandoned });
    } else {
      standings.delete(id);
    }
    addLine(lines, id, before.lines + 1, endedMs, ending);
  }
  return lines;
}

function admitCalls({ holds, refusals }: Batch, { nowMs, balances, dimensions }: Known, sums: PeriodSums): Decided {
  const requests: Value[] = [];
  const shared: Value[] = [];
  const opened: Standing[] = [];
  const queuedFor = new Set<Balance>();
  const chains = new Map<string, { chain: Balance[]; text: string }>();
  for (const { request } of holds) {
    if (chains.has(request.budget)) continue;
    const chain = chainOf(request.budget, balances);
    chains.set(request.budget, { chain, text: periodsText(chain) });
  }
  for (const { id, startedMs, budget, call, cause } of refusals) {
    const kind = dimensions.idOf(call, { budget, periods: "", refusal: cause }, nowMs, shared);
    addRequest(requests, id, startedMs, kind, call, ZERO, undefined);
  }
  let waiting = 0;
  const admissions = holds.map(({ startedMs, waitUntilMs, request }): Admission | undefined => {
    const { budget, call } = request;
    const { chain = [], text = "" } = chains.get(budget) ?? {};
    const verdict = judge(request, chain, { nowMs, queuedFor, canWait: nowMs < waitUntilMs && waiting < MAX_WAITING });
    if (verdict.kind === "wait") {
      queuedFor.add(verdict.balance);
      waiting++;
      return undefined;
    }
    const id = `req_${sortableId(nowMs)}`;
    // A call that named somebody else's budget, or came before the first period, must leave no mark on it.
    const periods = verdict.kind === "unknown-budget" || verdict.kind === "budget-not-started" ? "" : text;
    if (verdict.kind !== "admit") {
      if (periods !== "") sums.refuse(periods);
      const kind = dimensions.idOf(call, { budget, periods, refusal: verdict.kind }, nowMs, shared);
      addRequest(requests, id, startedMs, kind, call, ZERO, undefined);
      return { id, ...verdict };
    }
    const { hold, outputCap } = verdict;
    sums.hold(periods, hold);
    addRequest(
      requests,
      id,
      startedMs,
      dimensions.idOf(call, { budget, periods }, nowMs, shared),
      call,
      hold,
      outputCap,
    );
    opened.push({ id, periods, held: hold, lines: 0, abandoned: false });
    return { id, kind: "admitted", hold, outputCap };
  });
  const statements = [
    { into: DIMENSIONS, values: shared },
    { into: REQUESTS, values: requests },
  ];
  return { admissions, opened, statements };
}
