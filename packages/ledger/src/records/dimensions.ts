import type { Table, Value } from "@throttle/store";
import { sortableId } from "../sortable-id.ts";
import type { CallFacts } from "./record.ts";

export const DIMENSIONS: Table = {
  name: "dimensions",
  columns: {
    id: "text",
    owner: "text",
    budget_id: "text",
    periods: "text",
    refusal: "text",
    protocol: "text",
    pool: "text",
    account: "text",
    billing: "text",
    model: "text",
    streamed: "integer",
    price_revision: "text",
    controls: "text",
    lane: "text",
  },
};

const MAX_REMEMBERED = 10_000;

export interface Placing {
  budget: string;
  /** The periods that the call counts in, as `periodsText` writes them. */
  periods: string;
  refusal?: string;
}

/** What many requests have in common is written once, which leaves each of them a short row. */
export class Dimensions {
  readonly #ids = new Map<string, string>();

  constructor(private readonly owner: string) {}

  /** A combination that is new is added to `rows`, which the caller must write. */
  idOf(call: CallFacts, { budget, periods, refusal }: Placing, nowMs: number, rows: Value[]): string {
    const values = [
      budget,
      periods,
      refusal ?? null,
      call.protocol,
      call.route?.pool ?? null,
      call.route?.account ?? null,
      call.route?.billing ?? null,
      call.model,
      call.streamed ? 1 : 0,
      call.priceRevision ?? null,
      refusal === undefined ? call.controls.join(" ") : "",
      call.labels?.lane ?? null,
    ];
    const key = JSON.stringify(values);
    const known = this.#ids.get(key);
    if (known !== undefined) return known;
    if (this.#ids.size >= MAX_REMEMBERED) this.#ids.clear();
    const id = sortableId(nowMs);
    this.#ids.set(key, id);
    rows.push(id, this.owner, ...values);
    return id;
  }

  /** The last rows may not have been written. */
  forget(): void {
    this.#ids.clear();
  }
}
