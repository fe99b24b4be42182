// The usual way to keep a budget: one durable transaction for each hold and one for each settlement, straight on the driver.
import Database from "better-sqlite3";
import pg from "pg";
import { CHAIN, COST, type Subject, WORST_CASE } from "./subject.ts";

const TABLES = `CREATE TABLE budgets (id TEXT PRIMARY KEY, amount BIGINT, spent BIGINT, held BIGINT);
  CREATE TABLE calls (id BIGINT PRIMARY KEY, hold BIGINT, cost BIGINT);
  INSERT INTO budgets VALUES ${CHAIN.map((id) => `('${id}', 1000000000000000000, 0, 0)`)}`;
const IN_CHAIN = `id IN (${CHAIN.map((id) => `'${id}'`)})`;
const HOLD = `UPDATE budgets SET held = held + ${WORST_CASE} WHERE ${IN_CHAIN} AND spent + held + ${WORST_CASE} <= amount`;
const ADD_CALL = `INSERT INTO calls VALUES (?, ${WORST_CASE}, NULL)`;
const SETTLE = `UPDATE budgets SET held = held - ${WORST_CASE}, spent = spent + ${COST} WHERE ${IN_CHAIN}`;
const END_CALL = `UPDATE calls SET cost = ${COST} WHERE id = ? AND cost IS NULL`;
const READ_SPENT = `SELECT spent FROM budgets WHERE id = '${CHAIN[0]}'`;

export function plainSqlite(path: string): Subject {
  const database = new Database(path).defaultSafeIntegers();
  database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; ${TABLES}`);
  const operation = (budgetSql: string, callSql: string): ((id: number) => void) => {
    const [budgets, call] = [database.prepare(budgetSql), database.prepare(callSql)];
    return database.transaction((id: number) => {
      if (budgets.run().changes !== CHAIN.length) throw new Error("A budget refused.");
      call.run(id);
    }).immediate;
  };
  const [hold, settle] = [operation(HOLD, ADD_CALL), operation(SETTLE, END_CALL)];
  let calls = 0;
  return {
    async pair() {
      const id = ++calls;
      hold(id);
      settle(id);
    },
    spent: async () => database.prepare(READ_SPENT).pluck().get() as bigint,
    close: async () => void database.close(),
  };
}

export async function plainPostgres(connectionString: string, connections: number): Promise<Subject> {
  const pool = new pg.Pool({ connectionString, max: connections });
  await pool.query(TABLES);
  const operation = async (name: string, budgetSql: string, callSql: string, id: number): Promise<void> => {
    const client = await pool.connect();
    await client.query("BEGIN");
    await client.query({ name: `${name}-call`, text: callSql.replace("?", "$1"), values: [id] });
    // Rows are locked in one order, or two transactions would deadlock.
    const text = budgetSql.replace(IN_CHAIN, `id IN (SELECT id FROM budgets WHERE ${IN_CHAIN} ORDER BY id FOR UPDATE)`);
    if ((await client.query({ name, text })).rowCount !== CHAIN.length) throw new Error("A budget refused.");
    await client.query("COMMIT");
    client.release();
  };
  let calls = 0;
  return {
    async pair() {
      const id = ++calls;
      await operation("hold", HOLD, ADD_CALL, id);
      await operation("settle", SETTLE, END_CALL, id);
    },
    spent: async () => BigInt((await pool.query(READ_SPENT)).rows[0].spent),
    close: () => pool.end(),
  };
}
