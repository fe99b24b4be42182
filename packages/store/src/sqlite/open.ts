import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type { Query, Row, Store, Transaction } from "../store.ts";
import { explainFailure } from "./explain-failure.ts";
import type { Failure, Job, WorkerReply, WorkerRequest } from "./messages.ts";
import { toJob } from "./to-job.ts";

const BEGIN: Job = { sql: "BEGIN IMMEDIATE", values: [] };
const COMMIT: Job = { sql: "COMMIT", values: [] };
const ROLLBACK: Job = { sql: "ROLLBACK", values: [] };

/** Opens a SQLite file, creating it for its owner alone if need be. A bad path fails at first use. */
export function openSqlite(path: string): Store {
  return new SqliteStore(path);
}

class SqliteStore implements Store {
  readonly #worker: Worker;
  readonly #exited: Promise<unknown>;
  /** The connection does one thing at a time, so each piece of work waits for the one before it. */
  #last: Promise<unknown> = Promise.resolve();
  #onReply: ((reply: WorkerReply) => void) | undefined;
  #stopped: Failure | undefined;

  constructor(readonly location: string) {
    this.#worker = new Worker(createRequire(import.meta.url).resolve("#sqlite-worker"), {
      workerData: location,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    this.#worker.on("message", (reply: WorkerReply) => this.#onReply?.(reply));
    this.#worker.on("error", ({ code = "", message }: NodeJS.ErrnoException) => this.#stop({ code, message }));
    this.#exited = new Promise((resolve) => this.#worker.once("exit", resolve));
    void this.#exited.then(() => this.#stop({ code: "", message: "it is closed" }));
  }

  query<Result>(query: Query): Promise<Result[]> {
    return this.#inTurn(async () => ((await this.#send([toJob(query)]))[0] ?? []) as Result[]);
  }

  transaction<Result>(work: (transaction: Transaction) => Result | Promise<Result>): Promise<Result> {
    return this.#inTurn(async () => {
      let queued = [BEGIN];
      let begun = false;
      const flush = async (jobs: Job[]): Promise<Row[][]> => {
        const sent = [...queued, ...jobs];
        queued = [];
        // The worker rolls back by itself when a statement fails.
        begun = false;
        const results = await this.#send(sent);
        begun = true;
        return results;
      };
      try {
        const result = await work({
          read: <Results>(...queries: Query[]) => flush(queries.map(toJob)) as Promise<Results>,
          write: (statement) => {
            if (!("into" in statement) || statement.values.length > 0) queued.push(toJob(statement));
          },
        });
        await flush([COMMIT]);
        return result;
      } catch (error) {
        if (begun) await this.#send([ROLLBACK]);
        throw error;
      }
    });
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      this.#worker.postMessage("close" satisfies WorkerRequest);
      await this.#exited;
    });
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(work, work);
    this.#last = result;
    return result;
  }

  #send(jobs: Job[]): Promise<Row[][]> {
    return new Promise((resolve, reject) => {
      this.#onReply = (reply) => (Array.isArray(reply) ? resolve(reply) : reject(explainFailure(this.location, reply)));
      if (this.#stopped) this.#onReply(this.#stopped);
      else this.#worker.postMessage(jobs satisfies WorkerRequest);
    });
  }

  #stop(failure: Failure): void {
    this.#stopped ??= failure;
    this.#onReply?.(this.#stopped);
  }
}
