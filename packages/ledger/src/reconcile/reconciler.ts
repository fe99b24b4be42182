import { type Nanos, type Price, ZERO } from "@throttle/pricing";
import type { Store } from "@throttle/store";
import type { GroupCommit } from "../holds/group-commit.ts";
import { LedgerError } from "../ledger-error.ts";
import { chargeFor, pricesForReply } from "../prices/charge.ts";
import type { PriceBook } from "../prices/price-book.ts";
import { sellerOf } from "../prices/seller.ts";
import { readRecords, UNRESOLVED } from "../records/read-records.ts";
import type { Ending, Line, RequestRecord } from "../records/record.ts";
import { type Drift, findDrift, repairDrift } from "./audit.ts";
import type { Recovery } from "./recovery.ts";

export interface Reconciliation {
  dryRun: boolean;
  scanned: number;
  /** Settlements that were measured and had not reached the ledger. */
  replayed: number;
  /** Holds whose process is gone, which are unknown from now on and stay held. */
  abandoned: number;
  drift: Drift[];
  /** Files of settlements that could not be read, each with its cure. */
  unreadable: string[];
  inFlight: number;
  /** Calls whose cost is unknown, which only an operator or a late settlement can resolve. */
  unresolved: number;
  unresolvedHeld: Nanos;
}

/** What an operator says that a call cost. */
export type Resolution =
  | { as: "cost"; amount: Nanos }
  | { as: "not-run" }
  /** What is still held for it, which errs high. */
  | { as: "hold" }
  /** Its measured usage, at the model's price today. */
  | { as: "price" };

export type Resolved = { record: RequestRecord } & (
  | { kind: "resolved"; amount: Nanos }
  | { kind: "skipped"; why: string }
);

const COUNT_ALL = `SELECT COUNT(*) AS scanned,
  COALESCE(SUM(CASE WHEN refusal IS NULL AND line IS NULL THEN 1 ELSE 0 END), 0) AS in_flight FROM calls`;
const COUNT_UNRESOLVED = `SELECT COUNT(*) AS calls, COALESCE(SUM(still_held), 0) AS held FROM calls WHERE ${UNRESOLVED}`;

type FindPrice = (model: string, record: RequestRecord) => Promise<Price | undefined>;

export interface ReconcilerParts {
  store: Store;
  recovery: Recovery;
  writer: GroupCommit;
  prices: PriceBook;
  now(): number;
}

/** Repairs what durable state proves, and takes an operator's word for the rest. */
export class Reconciler {
  constructor(private readonly parts: ReconcilerParts) {}

  async run(dryRun: boolean): Promise<Reconciliation> {
    const { store, recovery } = this.parts;
    const leftovers = await recovery.find({ thorough: true, dryRun });
    if (!dryRun && !(await recovery.finish(leftovers)))
      throw new LedgerError(`Cannot write to ${store.location}. Check it, and reconcile again.`);
    const found = await findDrift(store);
    const drift = dryRun || found.length === 0 ? found : await repairDrift(store);
    const [all] = await store.query<Record<"scanned" | "in_flight", bigint>>({ sql: COUNT_ALL, slow: true });
    const [unknown] = await store.query<{ calls: bigint; held: Nanos }>({ sql: COUNT_UNRESOLVED, slow: true });
    const replayed = leftovers.spooled.flatMap(({ endings }) => endings).length;
    const abandoned = leftovers.abandoned.length;
    return {
      dryRun,
      scanned: Number(all?.scanned),
      replayed,
      abandoned,
      drift,
      unreadable: leftovers.spooled.flatMap(({ problem }) => problem ?? []),
      inFlight: Math.max(0, Number(all?.in_flight) - (dryRun ? replayed + abandoned : 0)),
      unresolved: Number(unknown?.calls),
      unresolvedHeld: unknown?.held ?? ZERO,
    };
  }

  /** Adds a line to each call. One that has had another line since its record was read is left as it is. */
  async resolve(records: readonly RequestRecord[], resolution: Resolution, dryRun: boolean): Promise<Resolved[]> {
    const { store, writer, now } = this.parts;
    const planned: { record: RequestRecord; ending: Ending | string }[] = [];
    const lookUp = this.#priceFinder(dryRun);
    for (const record of records) planned.push({ record, ending: await this.#correction(record, resolution, lookUp) });
    const due = dryRun ? [] : planned.filter(({ ending }) => typeof ending !== "string");
    const endedMs = now();
    await Promise.all(
      due.map(
        ({ record, ending }) =>
          new Promise<void>((resolve, reject) =>
            writer.end({
              id: record.id,
              endedMs,
              ending: ending as Ending,
              corrects: record.lines.length,
              recoverable: true,
              resolve,
              reject,
            }),
          ),
      ),
    );
    const ids = due.map(({ record }) => record.id);
    const after = new Map((await readRecords(store, { ids, limit: ids.length })).map(({ id, lines }) => [id, lines]));
    return planned.map(({ record, ending }): Resolved => {
      if (typeof ending === "string") return { record, kind: "skipped", why: ending };
      const added = dryRun ? ending : after.get(record.id)?.[record.lines.length];
      const amount = amountOf(ending);
      const sameWord = added?.listValue !== undefined || added?.cost.reason === ending.cost.reason;
      return added && sameWord && amountOf(added) === amount
        ? { record, kind: "resolved", amount }
        : { record, kind: "skipped", why: "it got another line meanwhile" };
    });
  }

  /** A list price is the one that applied when the call was made. */
  #priceFinder(dryRun: boolean): FindPrice {
    const { prices } = this.parts;
    const found = new Map<string, Promise<Price | undefined>>();
    return (model, { billing, provider, startedMs }) => {
      const key = JSON.stringify([model, billing, provider, Math.floor(startedMs / 60_000)]);
      const price =
        found.get(key) ??
        prices
          .find(model, sellerOf({ billing, provider }), startedMs)
          .then((price) => (price && !dryRun ? prices.keep(price) : price));
      found.set(key, price);
      return price;
    };
  }

  /** The new line, or why there is none. */
  async #correction(record: RequestRecord, resolution: Resolution, findPrice: FindPrice): Promise<Ending | string> {
    const { outcome, model, lines } = record;
    const last: Line | undefined = lines.at(-1);
    if (last === undefined) return outcome === "open" ? "it is still in flight" : "it was refused, and cost nothing";
    const kept = {
      outcome: last.outcome,
      usage: last.usage,
      detail: last.detail,
      servedModel: last.servedModel,
      httpStatus: last.httpStatus,
    };
    const reason = last.cost.state === "unknown" ? "resolved" : "corrected";
    let ending: Ending;
    if (resolution.as === "cost") {
      const ran = last.outcome === "not-run" && resolution.amount > 0n ? "failed" : last.outcome;
      ending = { ...kept, outcome: ran, cost: { state: "settled", amount: resolution.amount, reason } };
    } else if (resolution.as === "not-run") {
      if (last.usage) return "it has measured usage, so it ran";
      ending = { ...kept, outcome: "not-run", cost: { state: "settled", amount: ZERO, reason } };
    } else if (resolution.as === "hold") {
      if (last.cost.state !== "unknown") return "its cost is known";
      if (last.cost.stillHeld === 0n) return "nothing is held for it, and unknown is never zero";
      ending = { ...kept, cost: { state: "estimated", amount: last.cost.stillHeld, reason: "resolved-at-hold" } };
    } else {
      if (last.usage === undefined) return "it has no measured usage";
      const lookUp = (name: string): Promise<Price | undefined> => findPrice(name, record);
      const metered = { ...last.detail, usage: last.usage, servedModel: last.servedModel };
      const prices = await pricesForReply({ model, price: await lookUp(model) }, metered, lookUp);
      const { cost, detail } = chargeFor(metered, prices, { hold: ZERO, ownServer: record.billing === "self-hosted" });
      if (cost.state === "unknown")
        return `its model has no ${/^no-(.+)$/.exec(cost.reason)?.[1]?.replace(/-rate$/, " rate") ?? "price"}`;
      ending = {
        ...kept,
        detail: last.detail && { ...last.detail, ...detail },
        cost: { ...cost, reason: "repriced" },
        repricedAt: prices.price?.revision,
      };
    }
    const onPlan = last.listValue !== undefined && ending.outcome !== "not-run";
    const sameState = onPlan ? !last.unvalued : ending.cost.state === last.cost.state && !last.unvalued;
    return sameState && amountOf(ending) === amountOf(last) ? "it already has that cost" : ending;
  }
}

/** On a flat-rate plan, what a correction changes is the list value. */
function amountOf({ cost, listValue }: Ending): Nanos {
  return listValue ?? (cost.state === "unknown" ? cost.floor : cost.amount);
}
