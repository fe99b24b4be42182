import type { Worker } from "node:worker_threads";
import { runTransaction } from "../run-transaction.ts";
import type { Query, Row, Statement, Store, StoreOptions, Transaction } from "../store.ts";
import { explainFailure } from "./explain-failure.ts";
import type { Failure, WorkerData, WorkerReply, WorkerRequest } from "./messages.ts";
import { toJob } from "./to-job.ts";

const BEGIN: Query = { sql: "BEGIN IMMEDIATE" };

/** Opens a SQLite file, creating it for its owner alone if need be. A bad path fails at first use. */
export function openSqlite(path: string, options: StoreOptions): Store {
  return new SqliteStore(path, options);
}

class SqliteStore implements Store {
  readonly dialect = {
    key: "TEXT",
    clustered: "WITHOUT ROWID",
    findTable: "SELECT 1 FROM sqlite_schema WHERE name = ?",
  };
  readonly #worker: Worker;
  readonly #exited: Promise<unknown>;
  /** The connection does one thing at a time, so each piece of work waits for the one before it. */
  #last: Promise<unknown> = Promise.resolve();
  #onReply: ((reply: WorkerReply) => void) | undefined;
  #stopped: Failure | undefined;
  #writing = false;
  #reader: SqliteStore | undefined;

  constructor(
    readonly location: string,
    { readOnly = false }: StoreOptions,
  ) {
    // Every command loads this file, and one that opens no store should not wait for these.
    const { createRequire } = process.getBuiltinModule("node:module");
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    this.#worker = new Worker(createRequire(import.meta.url).resolve("#sqlite-worker"), {
      workerData: { path: location, readOnly } satisfies WorkerData,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    this.#worker.on("message", (reply: WorkerReply) => {
      // An idle store does not keep its process alive.
      this.#worker.unref();
      this.#onReply?.(reply);
    });
    this.#worker.on("error", ({ code = "", message }: NodeJS.ErrnoException) => this.#stop({ code, message }));
    this.#exited = new Promise((resolve) => this.#worker.once("exit", resolve));
    void this.#exited.then(() => this.#stop({ code: "", message: "it is closed" }));
  }

  query<Result>(query: Query): Promise<Result[]> {
    // A long read gets a thread of its own, so that it never keeps a hold waiting.
    if (query.slow && this.#writing && !this.#stopped && this.location !== ":memory:") {
      this.#reader ??= new SqliteStore(this.location, { readOnly: true });
      return this.#reader.query(query);
    }
    return this.#inTurn(async () => ((await this.#send([query]))[0] ?? []) as Result[]);
  }

  transaction<Result>(work: (transaction: Transaction) => Result | Promise<Result>): Promise<Result> {
    this.#writing = true;
    return this.#inTurn(() => runTransaction({ begin: BEGIN, send: (statements) => this.#send(statements) }, work));
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#reader?.close();
      this.#post("close");
      await this.#exited;
    });
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(work, work);
    this.#last = result;
    return result;
  }

  #send(statements: Statement[]): Promise<Row[][]> {
    return new Promise((resolve, reject) => {
      this.#onReply = (reply) => (Array.isArray(reply) ? resolve(reply) : reject(explainFailure(this.location, reply)));
      if (this.#stopped) this.#onReply(this.#stopped);
      else this.#post(statements.map(toJob));
    });
  }

  #post(request: WorkerRequest): void {
    this.#worker.ref();
    this.#worker.postMessage(request);
  }

  #stop(failure: Failure): void {
    this.#stopped ??= failure;
    this.#onReply?.(this.#stopped);
  }
}
