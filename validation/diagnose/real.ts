// Diagnoses a real llama.cpp with 1 slot and with 4: npm run bench:diagnose -- [more flags for diagnose]
import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { install } from "../real-model/install.ts";
import { startLlamaCpp } from "../real-model/servers.ts";
import { describeMachine } from "../support/machine.ts";
import { ROOT } from "../support/processes.ts";

const PROBE = ["diagnose", "--allow-unknown-cost", "--max-tokens", "32", "--concurrency", "1", "8"];

await install();
console.log(describeMachine());
const cwd = await mkdtemp(join(tmpdir(), "throttle-diagnose-"));
for (const slots of [1, 4]) {
  // One thread leaves a core for the load generator on a small machine.
  const server = await startLlamaCpp({ slots, flags: ["--threads", "1"] });
  const args = [join(ROOT, "apps/cli/dist/throttle.cjs"), ...PROBE, "--url", server.url, ...process.argv.slice(2)];
  const shown = await new Promise<string>((resolve) =>
    execFile(process.execPath, args, { cwd, env: { THROTTLE_HOME: cwd } }, (_, out, errors) => resolve(out || errors)),
  );
  console.log(`\n## --parallel ${slots}\n\n${shown}`);
  await server.stop();
}
await rm(cwd, { recursive: true });
