import type { Tokens } from "@throttle/pricing";
import type { Store } from "@throttle/store";
import { firstIdAt } from "../sortable-id.ts";
import { type TrafficFilter, whereTraffic } from "./traffic.ts";

export interface MixFilter extends TrafficFilter {
  toMs: number;
  /** Calls with more input than one of these lengths are summed apart from those with no more. */
  splitAt?: readonly number[];
}

/** Calls that were refused, or provably did not run, are in none of these. */
export interface TokenMix {
  /** Shortest prompts first. */
  groups: { calls: number; tokens: Tokens; longestInput: number }[];
  /** In flight, or ended with no count of their tokens. */
  unknownCalls: number;
  /** They wrote nothing, as embeddings do. */
  silentCalls: number;
  /** The start of the range, or the ledger's first record if that is later. */
  fromMs: number;
}

const UNKNOWN = -1;
const SILENT = -2;
const INPUT = "input_uncached + cache_read + cache_write_5m + cache_write_1h";

type GroupRow = Record<
  "bracket" | "calls" | "uncached" | "cached" | "write_5m" | "write_1h" | "written" | "reasoned" | "longest",
  bigint | null
>;

/** The database does the sums, in one pass over the range. */
export async function readTokenMix(store: Store, filter: MixFilter): Promise<TokenMix> {
  const { fromMs, toMs, splitAt = [] } = filter;
  const lengths = [...new Set(splitAt)].sort((a, b) => a - b);
  const where = whereTraffic(filter);
  const sql = `SELECT CASE WHEN output IS NULL THEN ${UNKNOWN} WHEN output = 0 THEN ${SILENT}
        ${lengths.map((_, index) => `WHEN ${INPUT} <= ? THEN ${index}`).join(" ")} ELSE ${lengths.length} END AS bracket,
      COUNT(*) AS calls, SUM(input_uncached) AS uncached, SUM(cache_read) AS cached, SUM(cache_write_5m) AS write_5m,
      SUM(cache_write_1h) AS write_1h, SUM(output) AS written, MAX(${INPUT}) AS longest,
      SUM(CASE WHEN reasoning < output THEN reasoning ELSE output END) AS reasoned
    FROM calls WHERE id >= ? AND started_ms < ? AND ${where.sql} AND refusal IS NULL AND COALESCE(outcome, '') <> 'not-run'
    GROUP BY 1 ORDER BY 1`;
  const parameters = [...lengths, `req_${firstIdAt(fromMs)}`, toMs, ...where.parameters];
  const [rows, [first]] = await Promise.all([
    store.query<GroupRow>({ sql, parameters, slow: true }),
    store.query<{ started_ms: bigint }>({ sql: "SELECT started_ms FROM requests ORDER BY id LIMIT 1" }),
  ]);
  const callsIn = (bracket: number): number => Number(rows.find((row) => Number(row.bracket) === bracket)?.calls ?? 0);
  return {
    groups: rows.filter(({ bracket }) => Number(bracket) >= 0).map(groupFrom),
    unknownCalls: callsIn(UNKNOWN),
    silentCalls: callsIn(SILENT),
    fromMs: Math.max(fromMs, Number(first?.started_ms ?? 0)),
  };
}

function groupFrom(row: GroupRow): TokenMix["groups"][number] {
  return {
    calls: Number(row.calls),
    longestInput: Number(row.longest),
    tokens: {
      inputUncached: Number(row.uncached),
      cacheRead: Number(row.cached),
      cacheWrite5m: Number(row.write_5m),
      cacheWrite1h: Number(row.write_1h),
      output: Number(row.written),
      reasoning: Number(row.reasoned),
    },
  };
}
