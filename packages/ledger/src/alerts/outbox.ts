import { formatUsd, type Nanos, toDecimal } from "@throttle/pricing";
import type { Store } from "@throttle/store";
import { utcMinute } from "../budgets/describe.ts";
import { within } from "../within.ts";

/** A threshold that a budget has passed. It is plain JSON. */
export interface Alert {
  /** The same on every attempt. */
  id: string;
  budget: string;
  percent: number;
  spentUsd: string;
  heldUsd: string;
  allocationUsd: string;
  at: string;
  periodEnd: string | null;
  /** A sentence, in the field that Slack's webhooks read. */
  text: string;
}

/** Rejecting means that the alert did not arrive, and it is tried again. */
export type SendAlert = (alert: Alert) => void | Promise<void>;

/** Another process leaves an alert alone for this long while one is sending it. */
const CLAIM_MS = 60_000;
const SENDING_MS = 10_000;
const FIRST_RETRY_MS = 5_000;
const LONGEST_RETRY_MS = 3_600_000;
const KEEP_TRYING_MS = 86_400_000;

const DUE = "FROM alerts WHERE due_ms <= ?";
const GIVE_UP =
  "UPDATE alerts SET due_ms = NULL WHERE due_ms IS NOT NULL AND at_ms < ? AND (attempts > 0 OR end_ms < ?)";
const CLAIM = `UPDATE alerts SET due_ms = ?, attempts = attempts + 1 WHERE id = (SELECT MIN(id) ${DUE}) RETURNING *`;
const RESCHEDULE = "UPDATE alerts SET due_ms = ? WHERE id = ?";

type AlertRow = Record<"id" | "budget_id", string> &
  Record<"at_ms" | "percent" | "attempts", bigint> &
  Record<"spent" | "held" | "allocation", Nanos> & { end_ms: bigint | null };

/** Delivers stored alerts. Of all the processes on a ledger, one sends each. */
export class Outbox {
  #delivering: Promise<void> = Promise.resolve();
  /** Sent, and not yet marked so. */
  readonly #sent = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly now: () => number,
    private readonly send: SendAlert,
  ) {}

  /** Never rejects: what is not delivered stays due. */
  deliver(): Promise<void> {
    this.#delivering = this.#delivering.then(() => this.#deliverDue()).catch(() => {});
    return this.#delivering;
  }

  async #deliverDue(): Promise<void> {
    for (const id of this.#sent) await this.#markSent(id);
    if ((await this.store.query({ sql: `SELECT id ${DUE} LIMIT 1`, parameters: [this.now()] })).length === 0) return;
    for (let row = await this.#claim(); row; row = await this.#claim()) {
      try {
        await within(SENDING_MS, this.send.bind(undefined, alertFrom(row)));
      } catch {
        const waitMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (Number(row.attempts) - 1));
        return this.#reschedule(row.id, this.now() + waitMs);
      }
      this.#sent.add(row.id);
      await this.#markSent(row.id);
    }
  }

  #claim(): Promise<AlertRow | undefined> {
    return this.store.transaction(async ({ read, write }) => {
      const nowMs = this.now();
      write({ sql: GIVE_UP, parameters: [nowMs - KEEP_TRYING_MS, nowMs] });
      return (await read<[AlertRow[]]>({ sql: CLAIM, parameters: [nowMs + CLAIM_MS, nowMs] }))[0][0];
    });
  }

  async #markSent(id: string): Promise<void> {
    await this.#reschedule(id, null);
    this.#sent.delete(id);
  }

  #reschedule(id: string, dueMs: number | null): Promise<void> {
    return this.store.transaction(({ write }) => write({ sql: RESCHEDULE, parameters: [dueMs, id] }));
  }
}

function alertFrom({ id, at_ms, budget_id: budget, end_ms, percent, spent, held, allocation }: AlertRow): Alert {
  const until = end_ms === null ? "" : `, until ${utcMinute(Number(end_ms))} UTC`;
  return {
    id,
    budget,
    percent: Number(percent),
    spentUsd: toDecimal(spent),
    heldUsd: toDecimal(held),
    allocationUsd: toDecimal(allocation),
    at: new Date(Number(at_ms)).toISOString(),
    periodEnd: end_ms === null ? null : new Date(Number(end_ms)).toISOString(),
    text: `Budget "${budget}" has reached ${percent}%: ${formatUsd(spent)} spent and ${formatUsd(held)} held, of ${formatUsd(allocation)}${until}.`,
  };
}
