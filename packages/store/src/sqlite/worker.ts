// SQLite runs on its own thread, so that a slow disk sync or another process's lock never stalls open streams.
import { closeSync, existsSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import { parentPort, workerData } from "node:worker_threads";
import Database from "better-sqlite3";
import type { Row } from "../store.ts";
import type { Job, WorkerData, WorkerReply, WorkerRequest } from "./messages.ts";

const LOCK_TIMEOUT_MS = 5_000;

let database: Database.Database | undefined;
const prepared = new Map<string, Database.Statement>();

function open({ path, readOnly }: WorkerData): Database.Database {
  if (readOnly) {
    // A connection that is opened read-only cannot clear away the side files that it makes.
    const opened = new Database(existsSync(path) ? path : ":memory:", { timeout: LOCK_TIMEOUT_MS });
    opened.pragma("query_only = ON");
    return opened.defaultSafeIntegers();
  }
  if (path !== ":memory:" && !existsSync(path)) {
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

function execute(connection: Database.Database, { sql, values, width }: Job): Row[] {
  const statement = prepared.get(sql) ?? connection.prepare(sql);
  prepared.set(sql, statement);
  if (statement.reader) return statement.all(...values) as Row[];
  if (width === undefined) statement.run(...values);
  else for (let at = 0; at < values.length; at += width) statement.run(...values.slice(at, at + width));
  return [];
}

function answer(jobs: Job[]): WorkerReply {
  try {
    database ??= open(workerData as WorkerData);
    const connection = database;
    return jobs.map((job) => execute(connection, job));
  } catch (error) {
    if (database?.inTransaction) database.exec("ROLLBACK");
    const { code = "", message } = error as NodeJS.ErrnoException;
    return { code, message };
  }
}

parentPort?.on("message", (request: WorkerRequest) => {
  if (request !== "close") return parentPort?.postMessage(answer(request));
  database?.close();
  parentPort?.close();
});
