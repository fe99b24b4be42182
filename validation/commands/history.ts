// Times `check --history` against `--help`, and a measuring check, as the history grows: npm run bench:history
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { markdownTable } from "markdown-table";
import { describeMachine, median } from "../support/machine.ts";
import { CACHE, freePort, ROOT, runToEnd, startService, THROTTLE } from "../support/processes.ts";
import { type Timed, timeInTurns } from "./in-turns.ts";

const SIZES = [1_000, 10_000, 100_000];
const ROUNDS = 41;
const MEASURING_ROUNDS = 7;
const RARE_SERVER = "http://localhost:1/v1";

/** Copies of a real check, an hour apart. Half are of its own server, and only the first is of the rare one. */
function fill(folder: string, check: { endpoint: string }, size: number): void {
  mkdirSync(folder);
  for (let index = 0; index < size; index++) {
    const endpoint = index === 0 ? RARE_SERVER : index % 2 ? check.endpoint : "http://other.test/v1";
    const createdAt = new Date(Date.now() - (size - index) * 3_600_000).toISOString();
    const line = JSON.stringify({ ...check, id: `check-${index}`, endpoint, createdAt });
    appendFileSync(join(folder, "history.jsonl"), `\n${line}\n`);
  }
}

mkdirSync(CACHE, { recursive: true });
const home = mkdtempSync(join(CACHE, "run-"));
const port = await freePort();
const url = `http://127.0.0.1:${port}/v1`;
const serve = `(await import("@throttle/simulator")).startSimulator({ port: ${port}, decodeStepMs: 0.1 })`;
process.chdir(join(ROOT, "validation"));
const server = await startService([process.execPath, "--input-type=module", "-e", serve], `${url}/models`);
try {
  // As many settings as vLLM reports, so that a line is as long as a real one.
  const settings = Array.from({ length: 30 }, (_, index) => `--config=a_server_setting_${index}=its-value`);
  const measure = [THROTTLE, "check", "--url", url, "--gpu-hourly-rate", "1.50", "--max-tokens", "4", ...settings];
  runToEnd([process.execPath, ...measure], { env: { THROTTLE_HOME: home } });
  const firstFile = join(home, "checks/history.jsonl");
  const yaml = join(home, "defaults.yaml");
  writeFileSync(yaml, `version: 1\ndefaults:\n  url: ${url}\n  gpu-hourly-rate: 1.50\n`);

  const columns = SIZES.map((size) => {
    const folder = join(home, String(size));
    fill(folder, JSON.parse(readFileSync(firstFile, "utf8")), size);
    const list = (...flags: string[]): string[] => [THROTTLE, "check", "--history", "--history-dir", folder, ...flags];
    const commands: Timed[] = [
      ["`throttle --help`", [THROTTLE, "--help"]],
      ["`throttle check --history`", list()],
      ["… `--json`", list("--json")],
      ["… `--limit 5`", list("--limit", "5")],
      ["… `--url`", list("--url", url)],
      ["… `--url`, of a server with only the oldest check", list("--url", RARE_SERVER)],
      ["… with a `throttle.yaml` of defaults", list("--config-file", yaml)],
      [
        "A measuring check, of a simulated server",
        [...measure, "--no-save", "--history-dir", folder],
        MEASURING_ROUNDS,
      ],
    ];
    const times = timeInTurns(commands, ROUNDS, home);
    const overHelp = (runs: number[]): number =>
      median(runs.map((ms, round) => ms / (times[0]?.[round] ?? Number.NaN)));
    return times.map((runs, row) => [commands[row]?.[0], `${median(runs).toFixed(0)} (${overHelp(runs).toFixed(2)}x)`]);
  });
  const rows = (columns[0] ?? []).map(([name], row) => [name, ...columns.map((column) => column[row]?.[1])]);
  const headings = ["ms (over `--help`)", ...SIZES.map((size) => `${size.toLocaleString("en")} checks`)];
  console.log(markdownTable([headings, ...rows], { align: ["l", "r", "r", "r"] }));
  console.log(`\nA line is ${statSync(firstFile).size} bytes. ${describeMachine()}.`);
} finally {
  await server.stop();
  rmSync(home, { recursive: true });
}
