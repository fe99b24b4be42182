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

/** The filter as a condition on `calls`. */
export function whereTraffic({ fromMs, model, budget, run }: TrafficFilter): Required<Omit<Query, "slow">> {
  const conditions = [
    { sql: "started_ms >= ?", parameters: [fromMs] },
    model !== undefined && { sql: "(model = ? OR served_model = ?)", parameters: [model, model] },
    budget !== undefined && { sql: COUNTED_IN_BUDGET, parameters: [budget, budget, budget, budget] },
    run !== undefined && { sql: "run = ?", parameters: [run] },
  ].filter(Boolean) as Required<Omit<Query, "slow">>[];
  return {
    sql: conditions.map(({ sql }) => sql).join(" AND "),
    parameters: conditions.flatMap(({ parameters }) => parameters),
  };
}

/** Every request since a time, refusals included, oldest first and a page at a time. */
export async function* readTraffic(store: Store, filter: TrafficFilter): AsyncGenerator<CallShape> {
  const where = whereTraffic(filter);
  const sql = `SELECT id, started_ms, input_uncached + cache_read + cache_write_5m + cache_write_1h AS input,
      cache_read AS cached, output
    FROM calls WHERE id > ? AND ${where.sql} ORDER BY id LIMIT ${PAGE_ROWS}`;
  let after: string | undefined = `req_${firstIdAt(filter.fromMs)}`;
  while (after !== undefined) {
    const parameters = [after, ...where.parameters];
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
