import type { Table, Value } from "@throttle/store";
import type { Balance } from "../budgets/balance.ts";
import { sortableId } from "../sortable-id.ts";
import type { CallFacts, Posture } from "./record.ts";

export const DIMENSIONS: Table = {
  name: "dimensions",
  columns: {
    id: "text",
    owner: "text",
    budget_id: "text",
    posture: "text",
    refusal: "text",
    waived: "text",
    protocol: "text",
    pool: "text",
    account: "text",
    billing: "text",
    provider: "text",
    publisher: "text",
    family: "text",
    model: "text",
    streamed: "integer",
    price_revision: "text",
    controls: "text",
    workload: "text",
    principal: "text",
    lane: "text",
  },
};

export const COUNTED_IN: Table = {
  name: "counted_in",
  columns: { dimensions_id: "text", budget_id: "text", start_ms: "integer" },
};

const MAX_REMEMBERED = 10_000;

/** The periods that a call counts in. */
export interface Counted {
  balances: readonly Balance[];
  /** The first of them, if it is the person's or the key's that the call named. The request's own row records it. */
  own?: Balance;
  /** The same for the same periods, leaving `own` out. */
  key: string;
}

/** What admission made of a call. */
export interface Placing {
  budget: string;
  posture: Posture;
  counted: Counted;
  controls: readonly string[];
  refusal: string | undefined;
  waived: string | undefined;
}

export interface DimensionRows {
  dimensions: Value[];
  countedIn: Value[];
}

/** What many requests have in common is written once, which leaves each of them a short row. */
export class Dimensions {
  readonly #ids = new Map<string, string>();
  readonly #unwritten: string[] = [];
  #last: { values: Value[]; id: string } | undefined;

  constructor(private readonly owner: string) {}

  /** A combination that is new is added to `rows`, which the caller must write. */
  idOf(call: CallFacts, placing: Placing, nowMs: number, rows: DimensionRows): string {
    const { route, labels } = call;
    const { own, balances } = placing.counted;
    const values = [
      own ? "" : placing.budget,
      placing.posture,
      placing.refusal ?? null,
      placing.waived ?? null,
      call.protocol,
      route?.pool ?? null,
      route?.account ?? null,
      call.billing ?? "metered",
      call.provider ?? null,
      call.publisher ?? null,
      call.family ?? null,
      call.model,
      call.streamed ? 1 : 0,
      call.priceRevision ?? null,
      placing.controls.join(" "),
      labels?.workload ?? null,
      labels?.principal ?? null,
      labels?.lane ?? null,
      placing.counted.key,
    ];
    if (this.#last?.values.every((value, index) => value === values[index])) return this.#last.id;
    const key = JSON.stringify(values);
    let id = this.#ids.get(key);
    if (id === undefined) {
      id = sortableId(nowMs);
      if (this.#ids.size >= MAX_REMEMBERED) this.#ids.clear();
      this.#ids.set(key, id);
      this.#unwritten.push(key);
      rows.dimensions.push(id, this.owner, ...values.slice(0, -1));
      for (const { budget, startMs } of balances.slice(own ? 1 : 0)) rows.countedIn.push(id, budget.id, startMs);
    }
    this.#last = { values, id };
    return id;
  }

  forget(): void {
    this.#ids.clear();
    this.#last = undefined;
  }

  /** Says whether the rows added since the last call are certainly in the database. */
  conclude(written: boolean): void {
    if (this.#unwritten.length === 0) return;
    for (const key of this.#unwritten.splice(0)) if (!written) this.#ids.delete(key);
    this.#last = undefined;
  }
}
