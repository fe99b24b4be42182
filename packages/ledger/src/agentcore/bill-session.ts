import { type Nanos, nanos, ZERO } from "@throttle/pricing";
import type { Value } from "@throttle/store";
import type { Balance } from "../budgets/balance.ts";
import type { Timelines } from "../budgets/timeline.ts";
import type { HeldCall, Writes } from "../holds/batch.ts";
import { checkEnding } from "../holds/check-input.ts";
import { awaitsMeasurement, count, endCalls } from "../holds/end-calls.ts";
import type { Dimensions } from "../records/dimensions.ts";
import type { Compute, Ending, Line, RequestRecord } from "../records/record.ts";
import { sortableId } from "../sortable-id.ts";
import { computeWith, costOfCompute, type Row, revisionAt } from "./compute.ts";
import { coverageOf } from "./find-calls.ts";
import { BILLED_IN_ANOTHER_RUN, BILLED_WITH_SESSION, SESSION_BILL, sessionKey } from "./session.ts";

export interface BilledSession {
  runtime: string;
  session: string;
  /**
   * `no-call`: no call in the ledger fits its rows. `stated`: an operator has given its bill, or one of its calls, a
   * cost. Neither is charged.
   */
  result: "billed" | "corrected" | "unchanged" | "no-call" | "stated";
  /** The record of its bill. A dry run makes none. */
  id: string | undefined;
  compute: Compute;
  /** What all its rows come to, and how much of that this has added to the ledger. */
  amount: Nanos;
  added: Nanos;
  /** Calls that this has billed with it, and those that are in flight or outside its rows. */
  releasedCalls: number;
  waitingCalls: number;
}

/** A bill that is already in the ledger. */
export interface StoredBill {
  id: string;
  dimensionsId: string;
  run: string | undefined;
  marks: Set<string>;
}

export interface Session {
  runtime: string;
  session: string;
  rows: Row[];
  /** Those not yet billed with it, as they were before the lock was taken. */
  records: RequestRecord[];
}

/** The ledger under its lock, and what is to be written. */
export interface Books {
  nowMs: number;
  dryRun: boolean;
  rates: { vcpuHour?: Nanos; gbHour?: Nanos };
  calls: Map<string, HeldCall>;
  timelines: Timelines;
  dimensions: Dimensions;
  writes: Writes;
  billedRows: Value[];
}

/** Charges a session's new rows to its one bill, and releases the calls that its rows cover. */
export function billSession(
  { runtime, session, rows, records }: Session,
  stored: StoredBill | undefined,
  books: Books,
): BilledSession {
  const heldOf = (id: string): HeldCall => books.calls.get(id) as HeldCall;
  const last = stored && heldOf(stored.id).line;
  const before = last?.detail?.compute;
  const fresh = rows.filter(({ mark }) => !stored?.marks.has(mark));
  const compute = computeWith(before, fresh, books.rates);
  const amount = costOfCompute(compute);

  const open = records.filter(({ id }) => isOpen(heldOf(id).line));
  const reached = open.filter((record) => coverageOf(record, compute) !== "none");
  const covered = reached.filter((record) => heldOf(record.id).line && coverageOf(record, compute) === "all");
  const untouched = { runtime, session, id: stored?.id, compute, amount, added: ZERO, releasedCalls: 0 };
  const stated = records.some((record) => isStated(heldOf(record.id).line) && coverageOf(record, compute) !== "none");
  if (stated || last?.cost.state === "settled") return { ...untouched, result: "stated", waitingCalls: open.length };
  const [first] = reached;
  const home = stored ?? (first && openBill(first, session, books));
  if (home === undefined) return { ...untouched, result: "no-call", waitingCalls: open.length };

  const bill = heldOf(home.id);
  for (const { id } of reached) countAlsoIn(bill, home.dimensionsId, heldOf(id), books);
  const revision = revisionAt(compute);
  const changed = fresh.length > 0 || revision !== last?.repricedAt;
  if (changed) {
    const reason = last === undefined ? "session-bill" : fresh.length > 0 ? "later-usage-logs" : "repriced";
    const detail = { compute, joinKeys: { runtime, session } };
    addLine(
      bill,
      { outcome: "completed", cost: { state: "estimated", amount, reason }, detail, repricedAt: revision },
      books,
    );
    const marks = fresh.map(({ mark }) => mark).join(" ");
    books.billedRows.push(sessionKey(runtime, session), (last?.number ?? 0) + 1, bill.id, marks);
  }
  for (const { id, labels } of covered) {
    const { outcome, httpStatus, detail } = heldOf(id).line as Line;
    const reason = labels?.run === undefined || labels.run === home.run ? BILLED_WITH_SESSION : BILLED_IN_ANOTHER_RUN;
    const ending: Ending = {
      outcome: outcome === "not-run" ? "failed" : outcome,
      httpStatus,
      cost: { state: "estimated", amount: ZERO, reason },
      detail: { ...detail, billedWith: bill.id },
    };
    addLine(heldOf(id), ending, books);
  }
  return {
    ...untouched,
    id: books.dryRun ? stored?.id : bill.id,
    result: stored === undefined ? "billed" : changed ? "corrected" : "unchanged",
    added: nanos(amount - (before ? costOfCompute(before) : 0n)),
    releasedCalls: covered.length,
    waitingCalls: open.length - covered.length,
  };
}

/** Stating $0 for a call that ran is how an operator hands it back to the logs. */
function isOpen(line: Line | undefined): boolean {
  if (line === undefined || awaitsMeasurement(line)) return true;
  return line.cost.state === "settled" && line.cost.amount === 0n && line.outcome !== "not-run";
}

function isStated(line: Line | undefined): boolean {
  return line?.cost.state === "settled" && line.cost.amount > 0n;
}

/** The bill takes the time, the budget, the caller and the labels of the session's first call. */
function openBill(first: RequestRecord, session: string, books: Books): Omit<StoredBill, "marks"> {
  const { nowMs, writes } = books;
  const { budget, posture, startedMs, labels } = first;
  // Queries by day count on no id being older than its request.
  const id = `req_${sortableId(Math.max(nowMs, startedMs))}`;
  // Its dimensions are its own, since a later call can add a budget to those that it counts in.
  const counted = { balances: [], key: id };
  const dimensionsId = books.dimensions.idOf(
    { ...first, protocol: SESSION_BILL, streamed: false, priceRevision: undefined },
    { budget, posture, counted, controls: [], refusal: undefined, waived: undefined },
    nowMs,
    writes,
  );
  writes.addRequest(id, startedMs, dimensionsId, {
    ...first,
    labels: { ...labels, session: labels?.session ?? session },
  });
  books.calls.set(id, { id, periods: [], worstCase: undefined, estimate: ZERO, flatRate: false, line: undefined });
  return { id, dimensionsId, run: labels?.run };
}

/** A bill is never divided. Each budget that admitted one of its calls counts all of it once, in the first such period. */
function countAlsoIn(bill: HeldCall, dimensionsId: string, call: HeldCall, { timelines, writes }: Books): void {
  for (const period of call.periods) {
    if (bill.periods.some(({ budget }) => budget === period.budget)) continue;
    const balance = timelines.get(period.budget)?.startingAt(period.startMs) as Balance;
    bill.periods = [...bill.periods, period];
    writes.countedIn.push(dimensionsId, period.budget, period.startMs);
    count(balance, bill, bill.line, 1);
    if (bill.id < (balance.firstRequest ?? "")) balance.firstRequest = bill.id;
    if (bill.id > (balance.lastRequest ?? "")) balance.lastRequest = bill.id;
    writes.changed(balance);
  }
}

function addLine({ id, line }: HeldCall, ending: Ending, { nowMs, calls, timelines, writes }: Books): void {
  checkEnding(id, ending);
  endCalls([{ id, endedMs: nowMs, ending, corrects: line?.number }], calls, timelines, writes);
}
