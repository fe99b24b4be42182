import type { Query, Store } from "@throttle/store";
import { firstIdAt } from "../sortable-id.ts";
import { COUNTED_IN_BUDGET } from "./read-records.ts";

export interface TrafficFilter {
  fromMs: number;
  /** As the caller named it, or as it was served. */
  model?: string;
  budget?: string;
  run?: string;
}

/** When a call started, and its size. A call with no known usage has zeros. */
export interface CallShape {
  atMs: number;
  /** With the cached ones. */
  inputTokens: number;
  cachedTokens: number;
  outputTokens: number;
}

type ShapeRow = { id: string } & Record<"started_ms" | "input" | "cached" | "output", bigint | null>;

const PAGE_ROWS = 10_000;

/** Every request since a time, refusals included, oldest first and a page at a time. */
export async function* readTraffic(
  store: Store,
  { fromMs, model, budget, run }: TrafficFilter,
): AsyncGenerator<CallShape> {
  const conditions = [
    { sql: "started_ms >= ?", parameters: [fromMs] },
    model !== undefined && { sql: "(model = ? OR served_model = ?)", parameters: [model, model] },
    budget !== undefined && { sql: COUNTED_IN_BUDGET, parameters: [budget, budget, budget] },
    run !== undefined && { sql: "run = ?", parameters: [run] },
  ].filter(Boolean) as Required<Omit<Query, "slow">>[];
  const sql = `SELECT id, started_ms, input_uncached + cache_read + cache_write_5m + cache_write_1h AS input,
      cache_read AS cached, output
    FROM calls WHERE id > ? AND ${conditions.map((condition) => condition.sql).join(" AND ")} ORDER BY id LIMIT ${PAGE_ROWS}`;
  let after: string | undefined = `req_${firstIdAt(fromMs)}`;
  while (after !== undefined) {
    const parameters = [after, ...conditions.flatMap((condition) => condition.parameters)];
    const rows: ShapeRow[] = await store.query<ShapeRow>({ sql, parameters, slow: true });
    for (const { started_ms, input, cached, output } of rows) {
      yield {
        atMs: Number(started_ms),
        inputTokens: Number(input),
        cachedTokens: Number(cached),
        outputTokens: Number(output),
      };
    }
    after = rows[PAGE_ROWS - 1]?.id;
  }
}
