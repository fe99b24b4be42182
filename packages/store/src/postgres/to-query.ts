import type pg from "pg";
import type { Insert, Statement, Table, Value } from "../store.ts";

type Prepared = { name: string; text: string };

const prepared = new Map<string | Table, Prepared>();

export function toQuery(statement: Statement, prepare: boolean): pg.QueryConfig {
  if ("into" in statement) {
    const { name, text } = once(statement.into, () => insertInto(statement.into));
    return { name, text, values: columnsOf(statement) };
  }
  const { sql, parameters = [] } = statement;
  const { name, text } = once(sql, () => numbered(sql));
  return {
    name: prepare && parameters.length > 0 ? name : undefined,
    text,
    values: parameters.map((value) =>
      typeof value === "object" && value !== null ? value.map(storable) : storable(value),
    ),
  };
}

function once(key: string | Table, textOf: () => string): Prepared {
  const known = prepared.get(key) ?? { name: `throttle_${prepared.size}`, text: textOf() };
  prepared.set(key, known);
  return known;
}

function numbered(sql: string): string {
  let count = 0;
  return sql.replaceAll("IN (?)", "= ANY (?)").replaceAll("?", () => `$${++count}`);
}

/** One array for each column, so that any number of rows is one prepared statement. */
function insertInto({ name, columns, onConflict }: Table): string {
  const arrays = Object.values(columns).map((type, index) => `$${index + 1}::${type === "text" ? "text" : "bigint"}[]`);
  const conflict = onConflict ? ` ON CONFLICT ${onConflict}` : "";
  return `INSERT INTO ${name} (${Object.keys(columns)}) SELECT * FROM unnest(${arrays})${conflict}`;
}

function columnsOf({ into, values }: Insert): Value[][] {
  const columns = Object.keys(into.columns).map((): Value[] => []);
  for (const [index, value] of values.entries()) columns[index % columns.length]?.push(storable(value));
  return columns;
}

/** PostgreSQL's text cannot hold a NUL, and one caller's must not fail a commit that many share. */
function storable(value: Value): Value {
  if (typeof value === "object" && value !== null) throw new TypeError("A value is text, an integer or null.");
  return typeof value === "string" && value.includes("\0") ? value.replaceAll("\0", "\ufffd") : value;
}
