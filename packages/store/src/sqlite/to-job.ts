import type { Statement, Table } from "../store.ts";
import type { Job } from "./messages.ts";

const inserts = new WeakMap<Table, { sql: string; width: number }>();

export function toJob(statement: Statement): Job {
  if ("into" in statement) {
    const { sql, width } = inserts.get(statement.into) ?? prepareInsert(statement.into);
    return { sql, values: statement.values, width };
  }
  const { sql, parameters = [] } = statement;
  return {
    sql: sql.replaceAll("IN (?)", "IN (SELECT value FROM json_each(?))"),
    values: parameters.map((value) => (typeof value === "object" && value !== null ? JSON.stringify(value) : value)),
  };
}

function prepareInsert(table: Table): { sql: string; width: number } {
  const names = Object.keys(table.columns);
  const conflict = table.onConflict ? ` ON CONFLICT ${table.onConflict}` : "";
  const sql = `INSERT INTO ${table.name} (${names}) VALUES (${names.map(() => "?")})${conflict}`;
  const insert = { sql, width: names.length };
  inserts.set(table, insert);
  return insert;
}
