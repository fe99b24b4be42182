import type { Store, Table, Transaction } from "@throttle/store";
import * as z from "zod";
import { dollars } from "../budgets/budgets-schema.ts";
import { type HeldCall, Writes } from "../holds/batch.ts";
import { MOVE_HEAD } from "../holds/head.ts";
import { readState } from "../holds/read-state.ts";
import { LedgerError } from "../ledger-error.ts";
import { onlyReading } from "../only-reading.ts";
import { parseInput } from "../parse-input.ts";
import { Dimensions } from "../records/dimensions.ts";
import { type BilledSession, type Books, billSession, type Session, type StoredBill } from "./bill-session.ts";
import { rowFrom } from "./compute.ts";
import { findCalls } from "./find-calls.ts";
import { sessionKey, type UsageLogs } from "./session.ts";

const optionsSchema = z.strictObject({
  /** Dollars for a vCPU-hour and for a GB-hour. They also reprice the sessions in the logs that are already billed. */
  vcpuHour: dollars.optional(),
  gbHour: dollars.optional(),
  dryRun: z.boolean().default(false),
});

export type SessionBillOptions = z.input<typeof optionsSchema>;

const BILLED_ROWS: Table = {
  name: "billed_rows",
  columns: { session_key: "text", line: "integer", request_id: "text", marks: "text" },
};
const READ_BILLS = `SELECT session_key, marks, id, dimensions_id, run FROM billed_rows JOIN requests ON id = request_id
  WHERE session_key IN (?)`;

type BillRow = Record<"session_key" | "marks" | "id" | "dimensions_id", string> & { run: string | null };

/** Gateways wait for each transaction, so it takes about this many rows. A session or a call weighs as several. */
const ROWS_AT_A_TIME = 10_000;
const RECORD_WEIGHT = 20;

interface Parts {
  store: Store;
  owner: string;
  now(): number;
}

/** Each session is billed whole or not at all, so a run that was interrupted can be repeated. */
export async function billSessions(
  { store, owner, now }: Parts,
  logs: UsageLogs,
  options: SessionBillOptions,
): Promise<BilledSession[]> {
  const { dryRun, ...rates } = parseInput(optionsSchema, options, "options");
  if (!(logs?.sessions instanceof Map)) throw new LedgerError("billSessions takes the logs that readUsageLogs gives.");
  const results: BilledSession[] = [];
  for (const sessions of inBatches(logs, await findCalls(store, logs))) {
    const work = (transaction: Transaction): Promise<BilledSession[]> =>
      billBatch(transaction, sessions, { nowMs: now(), dryRun, rates, dimensions: new Dimensions(owner) });
    results.push(...(await (dryRun ? work(onlyReading(store)) : store.transaction(work))));
  }
  return results;
}

function* inBatches(logs: UsageLogs, calls: Map<string, Session["records"]>): Generator<Session[]> {
  let batch: Session[] = [];
  let weight = 0;
  for (const [key, { runtime, session, rows }] of logs.sessions) {
    const records = calls.get(key) ?? [];
    batch.push({ runtime, session, rows: Array.from(rows, rowFrom), records });
    weight += rows.size + (1 + records.length) * RECORD_WEIGHT;
    if (weight < ROWS_AT_A_TIME) continue;
    yield batch;
    [batch, weight] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** What is already billed is read under the lock, which is what makes two processes charge once. */
async function billBatch(
  transaction: Transaction,
  sessions: readonly Session[],
  given: Pick<Books, "nowMs" | "dryRun" | "rates" | "dimensions">,
): Promise<BilledSession[]> {
  const keys = sessions.map(({ runtime, session }) => sessionKey(runtime, session));
  const bills = billsFrom((await transaction.read<[BillRow[]]>({ sql: READ_BILLS, parameters: [keys] }))[0]);
  const unread = [...bills.values(), ...sessions.flatMap(({ records }) => records)].map(({ id }) => id);
  const calls = new Map<string, HeldCall>();
  const { timelines } = await readState(transaction, { budgets: [], unread, calls, nowMs: given.nowMs });
  const books: Books = { ...given, calls, timelines, writes: new Writes(timelines), billedRows: [] };
  const results = sessions.map((session, index) => billSession(session, bills.get(keys[index] ?? ""), books));
  const statements = books.writes.statements(given.nowMs);
  if (statements.length > 0)
    for (const statement of [MOVE_HEAD, ...statements, { into: BILLED_ROWS, values: books.billedRows }])
      transaction.write(statement);
  return results;
}

function billsFrom(rows: readonly BillRow[]): Map<string, StoredBill> {
  const bills = new Map<string, StoredBill>();
  for (const { session_key, marks, id, dimensions_id, run } of rows) {
    const bill = bills.get(session_key) ?? { id, dimensionsId: dimensions_id, run: run ?? undefined, marks: new Set() };
    bills.set(session_key, bill);
    for (const mark of marks.split(" ")) bill.marks.add(mark);
  }
  return bills;
}
