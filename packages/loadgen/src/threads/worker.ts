import { parentPort, workerData } from "node:worker_threads";
import { Client, type Target } from "../client/client.ts";
import { batched, type Done, type Job } from "./messages.ts";

const client = new Client(workerData as Target);
const report = batched<Done>((done) => parentPort?.postMessage(done));

parentPort?.on("message", (jobs: Job[]) => {
  for (const [id, ask] of jobs) void client.complete(ask).then((outcome) => report([id, outcome]));
});
parentPort?.postMessage([]);
