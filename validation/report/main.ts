// Times `throttle report` on real sweeps of the simulator, at two sizes each way: npm run bench:report
import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { startSimulator } from "@throttle/simulator";
import { markdownTable } from "markdown-table";
import { describeMachine, median } from "../support/machine.ts";
import { runToEnd, THROTTLE } from "../support/processes.ts";

const RUNS = 5;
const PRINT_PEAK = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

const home = mkdtempSync(join(tmpdir(), "throttle-report-"));
const options = { cwd: home, env: { PATH: process.env.PATH, THROTTLE_HOME: home } };
const simulator = await startSimulator({ decodeStepMs: 1, prefillTokensPerSecond: 1e6 });

async function sweep(blocks: number): Promise<string> {
  const file = `${blocks}.json`;
  const flags = `--gpu-hourly-rate 1 --concurrency 1 2 4 --requests-per-block 4 --max-requests 20000 --max-tokens 4`;
  const args = ["benchmark", "--url", simulator.url, ...flags.split(" "), "--blocks", `${blocks}`, "--output", file];
  await promisify(execFile)(process.execPath, [THROTTLE, ...args], options).catch((error: { code?: number }) => {
    // 3 is a sound run whose answer is inconclusive.
    if (error.code !== 3) throw error;
  });
  return file;
}

function copies(file: string, count: number): string {
  const folder = join(home, `${count}-runs`);
  mkdirSync(folder);
  for (let copy = 0; copy < count; copy++) copyFileSync(join(home, file), join(folder, `${copy}.json`));
  return folder;
}

function time(input: string): number[] {
  const samples = Array.from({ length: RUNS }, () => {
    const startMs = performance.now();
    const lines = runToEnd([process.execPath, "--import", PRINT_PEAK, THROTTLE, "report", input, "--json"], options)
      .trim()
      .split("\n");
    const [ms, peakKb] = [performance.now() - startMs, Number(lines.pop())];
    return { ms, peakMb: peakKb / 1024, pageKb: JSON.parse(lines.join("")).bytes / 1000 };
  });
  return (["ms", "peakMb", "pageKb"] as const).map((field) => median(samples.map((sample) => sample[field])));
}

try {
  const small = await sweep(3);
  const inputs = {
    "1 run of 9 blocks": small,
    "20 such runs": copies(small, 20),
    "200 such runs": copies(small, 200),
    "1 run of 300 blocks": await sweep(100),
    "1 run of 3,000 blocks": await sweep(1_000),
  };
  const rows = Object.entries(inputs).map(([name, input]) => [
    name,
    ...time(input).map((value) => Math.round(value).toLocaleString("en")),
  ]);
  console.log(
    markdownTable([["Input", "ms", "Peak memory, MB", "Page, KB"], ...rows], { align: ["l", "r", "r", "r"] }),
  );
  console.log(`\n${describeMachine()}.`);
} finally {
  await simulator.close();
  rmSync(home, { recursive: true });
}
