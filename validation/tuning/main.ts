// Runs experimental-tuning on simulated servers that were built to get each answer: npm run simulate:tuning
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type SimulatorOptions, startSimulator } from "@throttle/simulator";
import { THROTTLE } from "../support/processes.ts";

const SLOTS = 8;
const LOAD =
  "--gpu-hourly-rate 1.50 --concurrency 16 --input-tokens 64 --output-tokens 256 --length-spread 0.5 --block-seconds 20";
const SETUP = [
  ...["--engine-flag", `max_num_seqs=${SLOTS}`, "--engine-flag", "max_num_batched_tokens=2048"],
  ...["--engine-flags-provenance", "runtime_verified", "--attest-same-deployment-exclusive-metrics"],
];

const SERVERS: [title: string, options: SimulatorOptions, candidate: number | null][] = [
  ["Too few slots, and a large KV cache", { kvCacheTokens: 16_384 }, 10],
  ["A KV cache too small for its slots", { kvCacheTokens: 1_792 }, 6],
  ["More slots than the operator says", { maxNumSeqs: 12 }, null],
];

for (const [title, options, expected] of SERVERS) {
  const simulator = await startSimulator({ maxNumSeqs: SLOTS, ...options });
  const home = mkdtempSync(join(tmpdir(), "throttle-tuning-"));
  try {
    console.log(`\n# ${title}\n`);
    const server = ["--url", simulator.url, "--metrics-url", new URL("/metrics", simulator.url).href];
    const child = spawn(process.execPath, [THROTTLE, "experimental-tuning", ...server, ...LOAD.split(" "), ...SETUP], {
      cwd: home,
      env: { THROTTLE_HOME: home },
      stdio: "inherit",
    });
    await once(child, "close");
    const { safetyProjection } = JSON.parse(readFileSync(join(home, "throttle-experimental-tuning.json"), "utf8"));
    const candidate: number | null = safetyProjection.analysis.candidate_test_value;
    if (candidate !== expected) throw new Error(`${title}: the candidate was ${candidate}, not ${expected}.`);
  } finally {
    await simulator.close();
    rmSync(home, { recursive: true });
  }
}
