import type { Value } from "@throttle/store";

/** A WHERE clause of the conditions that have a value. */
export function where(conditions: readonly [string, Value | undefined][]): { sql: string; parameters: Value[] } {
  const used = conditions.filter((condition): condition is [string, Value] => condition[1] !== undefined);
  return {
    sql: used.length === 0 ? "" : `WHERE ${used.map(([sql]) => sql).join(" AND ")}`,
    parameters: used.map(([, value]) => value),
  };
}

/** From one row more than was asked for, which shows whether there is another page. */
export function pageOf<Row>(
  rows: Row[],
  limit: number,
  placeOf: (row: Row) => unknown,
): { rows: Row[]; next: string | null } {
  const last = rows[limit - 1];
  return { rows: rows.slice(0, limit), next: rows.length > limit && last ? String(placeOf(last)) : null };
}
