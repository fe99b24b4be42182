// Throttle's engine and GuideLLM in turn on llama.cpp: npm run bench:agreement -- [--rounds 6] [--requests 8] [--concurrency 1]
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs, promisify } from "node:util";
import { differenceEffect, effectInterval, meanEffect, sum } from "@throttle/stats";
import { markdownTable } from "markdown-table";
import { install } from "../real-model/install.ts";
import { startLlamaCpp } from "../real-model/servers.ts";
import { describeMachine } from "../support/machine.ts";
import { GUIDELLM, installTokenizer, TOKENIZER } from "../support/peers.ts";
import { isInstalled, runToEnd, THROTTLE } from "../support/processes.ts";

const [CLIENT_CORE, SERVER_CORE] = ["0", "1"];
const [PROMPT_WORDS, OUTPUT_TOKENS] = [96, 32];

interface Figures {
  tokensPerSecond: number;
  ttftMs: number;
  tpotMs: number;
  /** In one request, as the server counted them. */
  inputTokens: number;
  outputTokens: number;
}

const { values: flags } = parseArgs({
  options: {
    rounds: { type: "string", default: "6" },
    requests: { type: "string", default: "8" },
    concurrency: { type: "string", default: "1" },
  },
});
const [rounds, requests, concurrency] = [Number(flags.rounds), Number(flags.requests), Number(flags.concurrency)];
if (![rounds - 1, requests, concurrency].every((value) => Number.isInteger(value) && value >= 1))
  refuse("--rounds takes a whole number from 2, and --requests and --concurrency from 1.");
if (!isInstalled("taskset") || cpus().length < 2) refuse("This needs Linux, two cores and taskset.");

await install();
GUIDELLM.install();
await installTokenizer();
const home = mkdtempSync(join(tmpdir(), "agreement-"));
const server = await startLlamaCpp({ slots: concurrency, flags: ["--threads", "1"] });
try {
  // Otherwise the busier client would take more of the server's time, and measure a slower server.
  runToEnd(["taskset", "--all-tasks", "--pid", "--cpu-list", SERVER_CORE, `${server.child.pid}`]);
  console.log(`${await compare()}\n\n${describeMachine()}.`);
} finally {
  await server.stop();
  rmSync(home, { recursive: true });
}

function refuse(problem: string): never {
  console.error(problem);
  process.exit(2);
}

async function compare(): Promise<string> {
  const ours = ["--input-tokens", PROMPT_WORDS, "--output-tokens", OUTPUT_TOKENS];
  const theirs = (promptTokens: number): (string | number)[] => [
    ...["--backend", "guidellm", "--allow-guidellm-validation-gaps", "--max-tokens", OUTPUT_TOKENS],
    ...["--guidellm-executable", GUIDELLM.executable, "--guidellm-tokenizer", TOKENIZER],
    ...["--guidellm-prompt-tokens", promptTokens],
  ];
  // Each has its own idea of a prompt's length. This round warms the server up, and makes its counts equal.
  const excess = (await measure(ours)).inputTokens - (await measure(theirs(PROMPT_WORDS))).inputTokens;
  const throttle = { name: "Throttle", args: ours, runs: [] as Figures[] };
  const guidellm = { name: "GuideLLM", args: theirs(PROMPT_WORDS + Math.round(excess)), runs: [] as Figures[] };
  for (let round = 0; round < rounds; round++) {
    for (const { name, args, runs } of round % 2 === 0 ? [throttle, guidellm] : [guidellm, throttle]) {
      const run = await measure(args);
      console.error(
        `Round ${round + 1}: ${name}, ${run.tokensPerSecond.toFixed(1)} tokens/s, TTFT ${run.ttftMs.toFixed(1)} ms`,
      );
      runs.push(run);
    }
  }
  return report(throttle.runs, guidellm.runs);
}

async function measure(args: readonly (string | number)[]): Promise<Figures> {
  const command = [
    ...["-c", CLIENT_CORE, process.execPath, THROTTLE, "benchmark", "--url", server.url, "--allow-unknown-cost"],
    ...["--concurrency", concurrency, "--blocks", 1, "--requests-per-block", requests, "--warmup-requests", 0],
    ...[...args, "--json"],
  ];
  const env = { PATH: process.env.PATH, HOME: home };
  const { stdout } = await promisify(execFile)("taskset", command.map(String), { cwd: home, env }).catch((error) => {
    // One block is a sound run that is inconclusive.
    if (error.code === 3) return error;
    throw new Error(error.message);
  });
  const [{ outputTokensPerSecond, ttftMs, tpotMs, inputTokens, outputTokens, requests: counts }] =
    JSON.parse(stdout).conditions;
  return {
    ...{ tokensPerSecond: outputTokensPerSecond.mean, ttftMs: ttftMs.p50, tpotMs: tpotMs.p50 },
    ...{ inputTokens: inputTokens / counts.valid, outputTokens: outputTokens / counts.valid },
  };
}

/** Two figures agree when the 95% interval of their difference, from the spread between runs, holds zero. */
function report(ours: readonly Figures[], theirs: readonly Figures[]): string {
  const signed = (percent: number): string => `${percent < 0 ? "" : "+"}${percent.toFixed(1)}%`;
  const mean = (values: number[]): number => sum(values) / values.length;
  const spread = (values: number[]): string =>
    `${mean(values).toFixed(1)} ± ${(meanEffect(values).standardError * Math.sqrt(values.length)).toFixed(1)}`;
  const row = (title: string, name: keyof Figures, judged = true): string[] => {
    const [a, b] = [ours.map((run) => run[name]), theirs.map((run) => run[name])];
    if (!judged) return [title, mean(a).toFixed(1), mean(b).toFixed(1), "", ""];
    const { mean: difference, low, high } = effectInterval(differenceEffect(b, a));
    const [middle, from, to] = [difference, low, high].map((value) => signed((100 * value) / mean(b)));
    return [title, spread(a), spread(b), `${middle} (${from} to ${to})`, low <= 0 && high >= 0 ? "yes" : "no"];
  };
  return markdownTable(
    [
      [
        `${rounds} runs of ${requests} requests, ${concurrency} at once: mean ± SD`,
        ...["Throttle", `GuideLLM ${GUIDELLM.version}`, "Difference (95% interval)", "Within noise"],
      ],
      row("Output tokens a second", "tokensPerSecond"),
      row("Median TTFT, ms", "ttftMs"),
      row("Median TPOT, ms", "tpotMs"),
      row("Input tokens a request", "inputTokens", false),
      row("Output tokens a request", "outputTokens", false),
    ],
    { align: ["l", "r", "r", "r", "r"] },
  );
}
