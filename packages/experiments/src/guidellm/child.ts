import { spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { signalGroup } from "../process-group.ts";
import { hubCache } from "./tokenizer.ts";

/** What Python needs to start. No proxy, certificate, credential or GuideLLM setting is among them. */
const INHERITED = /^(PATH|HOME|LANG|LC_\w+|LD_LIBRARY_PATH|PYTHON(PATH|HOME|USERBASE)|PYENV_(ROOT|VERSION))$/;
const LONGEST_OUTPUT = 4096;

export interface Launch {
  executable: string;
  args: readonly string[];
  /** Its working folder, where it finds no `.env` file. */
  folder: string;
  /** Added to its environment. */
  settings?: Record<string, string | undefined>;
  /** Only for a launch with no key and no traffic. Any other's output goes nowhere. */
  readOutput?: boolean;
  signal: AbortSignal;
}

export type Ending =
  { kind: "not-started"; code: string | undefined } | { kind: "ended"; status: number | string; output: string };

/** The folder has mode 0700, and is removed however `work` ends. */
export async function inPrivateFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  // The name is short because Python puts sockets in it, whose paths are limited to about 100 bytes.
  const folder = await mkdtemp(join(tmpdir(), "throttle-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Runs it with no shell, in a process group of its own, of which nothing outlives the call. */
export function runChild({ executable, args, folder, settings, readOutput, signal }: Launch): Promise<Ending> {
  if (signal.aborted) return Promise.resolve({ kind: "not-started", code: undefined });
  const child = spawn(executable.includes("/") ? resolve(executable) : executable, args, {
    cwd: folder,
    env: { ...environmentOf(folder), ...settings },
    stdio: ["ignore", readOutput ? "pipe" : "ignore", "ignore"],
    detached: true,
  });
  const killGroup = (): void => void signalGroup(child.pid, "SIGKILL");
  let output = "";
  child.stdout?.on("data", (text) => {
    output = (output + text).slice(-LONGEST_OUTPUT);
  });
  child.on("exit", killGroup);
  signal.addEventListener("abort", killGroup);
  process.on("exit", killGroup);
  return new Promise<Ending>((settle) => {
    child.on("error", ({ code }: NodeJS.ErrnoException) => settle({ kind: "not-started", code }));
    child.on("close", (code, killedBy) => settle({ kind: "ended", status: code ?? `${killedBy}`, output }));
  }).finally(() => {
    signal.removeEventListener("abort", killGroup);
    process.off("exit", killGroup);
  });
}

function environmentOf(folder: string): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
    TMPDIR: folder,
    // On macOS, Python takes a proxy from the system's settings unless the environment speaks of one.
    no_proxy: "*",
    // It gets the downloaded models, and not the token that is saved beside them.
    HF_HOME: folder,
    HF_HUB_CACHE: hubCache(process.env),
    HF_HUB_OFFLINE: "1",
    HF_HUB_DISABLE_TELEMETRY: "1",
    // Python sizes its thread pool by this, and with the pool of one core GuideLLM never finishes.
    PYTHON_CPU_COUNT: `${Math.max(4, availableParallelism())}`,
  };
}
