// A real golden run, of 1 slot against 4 on llama.cpp: npm run golden -- [more flags of throttle golden]
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { arch, cpus, release, type } from "node:os";
import { dirname, join } from "node:path";
import { install } from "../real-model/install.ts";
import { program, WEIGHTS } from "../real-model/servers.ts";
import { freePort, runToEnd, THROTTLE } from "../support/processes.ts";

function sha256(paths: readonly string[]): string {
  return paths.reduce((hash, path) => hash.update(readFileSync(path)), createHash("sha256")).digest("hex");
}

await install();
const port = await freePort();
const server = realpathSync(runToEnd(["sh", "-c", 'command -v "$0"', program("llama-server")]).trim());
const libraries = join(dirname(server), "../lib");
const software = readdirSync(libraries).filter((name) => /^lib(llama|ggml)/.test(name));
const { stderr: about } = spawnSync(server, ["--version"], { encoding: "utf8" });
const cpu = `${cpus()[0]?.model}`;
// The server has one core and Throttle the other, so that neither waits for the other.
const serve = (slots: number): string => `taskset -c 0 tsx validation/golden/serve.ts ${port} ${slots}`;

const flags = Object.entries({
  ...{ url: `http://127.0.0.1:${port}`, "gpu-hourly-rate": "0.05", "max-tokens": "32" },
  ...{ "baseline-config": "parallel=1", "baseline-cmd": serve(1) },
  ...{ "candidate-config": "parallel=4", "candidate-cmd": serve(4) },
  ...{ "engine-flag": "threads=1", "engine-flags-provenance": "runtime_verified" },
  ...{ "evidence-source": "live_inference", "cache-policy": "cold", "model-revision": sha256([WEIGHTS]) },
  ...{ "accelerator-backend": "cpu", gpu: cpu, "gpu-fingerprint": `${cpu} ${arch()} ${cpus().length}` },
  ...{ "server-name": "llama.cpp", "server-version": /^version: (.*)/m.exec(about)?.[1] ?? "unknown" },
  "accelerator-runtime-version": /^built with (.*)/m.exec(about)?.[1] ?? "unknown",
  "host-os-version": `${type()} ${release()}`,
  "software-environment-digest": `sha256:${sha256([server, ...software.sort().map((name) => join(libraries, name))])}`,
}).flatMap(([name, value]) => [`--${name}`, value]);

const command = ["-c", "1", process.execPath, THROTTLE, "golden", "--ignore-eos", ...flags, ...process.argv.slice(2)];
process.exitCode = spawnSync("taskset", command, { stdio: "inherit" }).status ?? 1;
