import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { Client, type Target } from "../client/client.ts";
import { type Ask, CANCELLED, failure, type Outcome } from "../client/outcome.ts";
import { batched, type Done, type Job } from "./messages.ts";

/** Somewhere to send requests and read their replies. */
export interface Thread {
  complete(ask: Ask): Promise<Outcome>;
  /** How long its event loop has worked so far. */
  busyMs(): number;
  close(): Promise<unknown>;
}

export function ownThread(target: Target): Thread {
  const client = new Client(target);
  return {
    complete: (ask) => client.complete(ask),
    busyMs: () => performance.eventLoopUtilization().active,
    close: () => client.close(),
  };
}

export async function startThread(target: Target): Promise<Thread> {
  const worker = new Worker(createRequire(import.meta.url).resolve("#load-worker"), {
    workerData: target,
    execArgv: [],
  });
  await once(worker, "message");
  const waiting = new Map<number, (outcome: Outcome) => void>();
  const post = batched<Job>((jobs) => worker.postMessage(jobs));
  let nextId = 0;
  let ending: Outcome | undefined;
  const end = (outcome: Outcome): void => {
    ending ??= outcome;
    for (const resolve of waiting.values()) resolve(ending);
    waiting.clear();
  };
  worker.on("message", (done: Done[]) => {
    for (const [id, outcome] of done) {
      waiting.get(id)?.(outcome);
      waiting.delete(id);
    }
  });
  worker.on("error", ({ message }) => end(failure("thread-lost", `A thread stopped (${message}). Try --workers 1.`)));
  return {
    complete: (ask) =>
      new Promise((resolve) => {
        if (ending) return resolve(ending);
        waiting.set(nextId, resolve);
        post([nextId++, ask]);
      }),
    busyMs: () => worker.performance.eventLoopUtilization().active,
    close() {
      end(CANCELLED);
      return worker.terminate();
    },
  };
}
