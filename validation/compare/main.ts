// Times `throttle compare` on generated results of two sizes: npm run bench:compare
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { markdownTable } from "markdown-table";
import { describeMachine, median } from "../support/machine.ts";
import { CACHE, THROTTLE } from "../support/processes.ts";

const RUNS = 3;
const ANSWER_TOKENS = 200;
const SAY_USAGE = `data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))`;

function vllmResult(requests: number, duration: number, more: object = {}): string {
  const totals = { total_input_tokens: requests * 500, total_output_tokens: requests * ANSWER_TOKENS };
  const load = { num_prompts: requests, request_rate: "inf", max_concurrency: 8 };
  return JSON.stringify({ ...load, duration, completed: requests, ...totals, ...more });
}

function appended(results: number, duration: number): string {
  return Array.from({ length: results }, (_, index) => vllmResult(1000, duration + index / 1000)).join("\n");
}

/** As with --save-detailed, which keeps every gap between chunks and every answer. */
function detailed(requests: number): string {
  const gaps = Array.from({ length: ANSWER_TOKENS - 1 }, (_, index) => 1 / (index + 50));
  const each = (value: unknown): unknown[] => Array(requests).fill(value);
  return vllmResult(requests, 60, { itls: each(gaps), generated_texts: each(" word".repeat(ANSWER_TOKENS)) });
}

function rowOf(home: string, name: string, texts: readonly string[]): string[] {
  for (const [index, text] of texts.entries()) writeFileSync(join(home, `${index}.json`), text);
  const args = ["--import", SAY_USAGE, THROTTLE, "compare", ...texts.map((_, index) => `${index}.json`)];
  const usages = Array.from({ length: RUNS }, (): NodeJS.ResourceUsage => {
    const { status, stderr } = spawnSync(process.execPath, args, { cwd: home, env: { THROTTLE_HOME: home } });
    if (status !== 3) throw new Error(`compare exited with ${status}: ${stderr}`);
    return JSON.parse(String(stderr).trim().split("\n").at(-1) ?? "");
  });
  const seconds = median(usages.map((usage) => usage.userCPUTime + usage.systemCPUTime)) / 1e6;
  const megabytes = texts.reduce((total, text) => total + text.length / 1e6, 0);
  return [
    name,
    megabytes.toFixed(2),
    seconds.toFixed(2),
    (median(usages.map(({ maxRSS }) => maxRSS)) / 1024).toFixed(0),
  ];
}

mkdirSync(CACHE, { recursive: true });
const home = mkdtempSync(join(CACHE, "run-"));
try {
  const rows = [
    ...[1, 50, 500].map((count) => rowOf(home, `Results a side: ${count}`, [appended(count, 60), appended(count, 40)])),
    ...[5000, 50_000].map((count) => rowOf(home, `One detailed result of ${count} requests`, [detailed(count)])),
  ];
  console.log(markdownTable([["", "MB", "CPU seconds", "Peak MiB"], ...rows], { align: ["l", "r", "r", "r"] }));
  console.log(`\n${describeMachine()}.`);
} finally {
  rmSync(home, { recursive: true });
}
