// SQLite runs on its own thread, so that a slow disk sync or another process's lock never stalls open streams.
import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import Database from "better-sqlite3";
import type { Row, Statement } from "../store.ts";
import type { WorkerReply, WorkerRequest } from "./messages.ts";

const LOCK_TIMEOUT_MS = 5_000;

let database: Database.Database | undefined;
const prepared = new Map<string, Database.Statement>();

function open(path: string): Database.Database {
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    // SQLite gives its side files the mode of the database.
    closeSync(openSync(path, "a", 0o600));
  }
  const opened = new Database(path, { timeout: LOCK_TIMEOUT_MS }).defaultSafeIntegers();
  enterWal(opened);
  // The default in WAL mode, NORMAL, can lose commits when the power fails.
  opened.pragma("synchronous = FULL");
  opened.pragma("cache_size = -2048");
  return opened;
}

/** Changing the journal mode does not wait for locks, so processes that create one file together must retry. */
function enterWal(opened: Database.Database): void {
  for (let waitedMs = 0; ; waitedMs += 10) {
    try {
      opened.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "SQLITE_BUSY" || waitedMs >= 1_000) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

function execute(connection: Database.Database, { sql, runs }: Statement): Row[] {
  const statement = prepared.get(sql) ?? connection.prepare(sql);
  prepared.set(sql, statement);
  if (statement.reader) return runs.flatMap((parameters) => statement.all(...parameters) as Row[]);
  for (const parameters of runs) statement.run(...parameters);
  return [];
}

function answer(statements: Statement[]): WorkerReply {
  try {
    database ??= open(workerData as string);
    const connection = database;
    return { results: statements.map((statement) => execute(connection, statement)) };
  } catch (error) {
    if (database?.inTransaction) database.exec("ROLLBACK");
    const { code = "", message } = error as NodeJS.ErrnoException;
    return { failure: { code, message } };
  }
}

parentPort?.on("message", (request: WorkerRequest) => {
  if (request !== "close") return parentPort?.postMessage(answer(request.statements));
  database?.close();
  parentPort?.close();
});
