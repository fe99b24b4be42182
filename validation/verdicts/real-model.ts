// A/A runs and real changes on llama.cpp, through the CLI: npm run bench:verdicts -- [--runs N] [--only check|ab]
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import type { AbResult, Check, Finding } from "@throttle/experiments";
import { meanEffect, sum } from "@throttle/stats";
import { install } from "../real-model/install.ts";
import { startLlamaCpp } from "../real-model/servers.ts";
import { freePort, THROTTLE } from "../support/processes.ts";

type AbDocument = AbResult & Finding;

const { values } = parseArgs({ options: { runs: { type: "string", default: "20" }, only: { type: "string" } } });
const RUNS = Number(values.runs);
const USUAL = ["--threads", "1"];
const CHANGES = {
  "2 threads for 1": ["--threads", "2"],
  "a quantised KV cache": [...USUAL, "--cache-type-k", "q8_0", "--cache-type-v", "q8_0", "--flash-attn", "on"],
};
const home = mkdtempSync(join(tmpdir(), "throttle-verdicts-"));
const [port, otherPort] = [await freePort(), await freePort()];
const urlOf = (at: number): string => `http://127.0.0.1:${at}`;

async function throttle<Document>(...args: string[]): Promise<Document> {
  const all = [THROTTLE, ...args, "--gpu-hourly-rate", "0.05", "--max-tokens", "8", "--json"];
  const { stdout } = await promisify(execFile)(process.execPath, all, { env: { ...process.env, THROTTLE_HOME: home } });
  return JSON.parse(stdout);
}

async function serving<Result>(at: number, flags: string[], work: () => Promise<Result>): Promise<Result> {
  const server = await startLlamaCpp({ port: at, flags });
  return work().finally(() => server.stop());
}

function show<Document extends Finding>(name: string, document: Document, more = ""): Document {
  const { verdict, costChangePercent: change } = document;
  const interval = change
    ? `${change.estimate.toFixed(1)}% (${change.low.toFixed(1)} to ${change.high.toFixed(1)})`
    : "";
  console.log(`${name}: ${verdict} ${interval} ${more}`);
  return document;
}

function deviation(logs: readonly number[]): number {
  return meanEffect(logs).standardError * Math.sqrt(logs.length) * 100;
}

function rootMeanSquare(numbers: readonly number[]): string {
  return `${Math.sqrt(sum(numbers.map((value) => value ** 2)) / numbers.length).toFixed(1)}%`;
}

function tally(findings: readonly Finding[]): string {
  const verdicts = findings.map(({ verdict }) => verdict);
  return [...new Set(verdicts)].map((name) => `${verdicts.filter((each) => each === name).length} ${name}`).join(", ");
}

const logCost = ({ seconds, outputTokens }: { seconds: number; outputTokens: number }): number =>
  Math.log(seconds / outputTokens);

async function checks(): Promise<void> {
  const check = (...more: string[]): Promise<Check & Finding> => throttle("check", "--url", urlOf(port), ...more);
  await serving(port, USUAL, async () => [await check(), await check(), await check()]);
  const same: (Check & Finding)[] = [];
  while (same.length < RUNS) same.push(show("check, restarted", await serving(port, USUAL, check)));
  console.log(`A/A: ${tally(same)}`);
  console.log(
    `Between the blocks of a check: ${rootMeanSquare(same.map(({ blocks }) => deviation(blocks.map(logCost))))}`,
  );
  console.log(`Between checks: ${deviation(same.map(({ totals }) => logCost(totals))).toFixed(1)}%`);
  for (const [name, flags] of Object.entries(CHANGES))
    show(`check, ${name}`, await serving(port, flags, () => check("--label", name, "--no-save")));
}

async function abs(): Promise<void> {
  const ab = async (name: string, flags: string[]): Promise<AbDocument> => {
    const run = (): Promise<AbDocument> =>
      throttle("ab", "--baseline-url", urlOf(port), "--candidate-url", urlOf(otherPort));
    const document = await serving(port, USUAL, () => serving(otherPort, flags, run));
    return show(`ab, ${name}`, document, `after ${document.requests} requests`);
  };
  const same: AbDocument[] = [];
  while (same.length < RUNS) same.push(await ab("two fresh processes", USUAL));
  const gaps = ({ baseline, candidate }: AbDocument): number[] =>
    candidate.turns.map((turn, at) => logCost(turn) - logCost(baseline.turns[at] ?? turn));
  console.log(`A/A: ${tally(same)}, in ${sum(same.map(({ requests }) => requests)) / RUNS} requests on average`);
  console.log(`Between the two blocks of a pair: ${rootMeanSquare(same.map((run) => deviation(gaps(run))))}`);
  console.log(
    `Between two processes: ${rootMeanSquare(same.map((run) => run.costChangePercent?.estimate ?? Number.NaN))}`,
  );
  for (const [name, flags] of Object.entries(CHANGES)) await ab(name, flags);
}

await install();
try {
  if (values.only !== "ab") await checks();
  if (values.only !== "check") await abs();
} finally {
  rmSync(home, { recursive: true });
}
