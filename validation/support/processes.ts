import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));
export const THROTTLE: string = join(ROOT, "apps/cli/dist/throttle.cjs");

/** Downloads and installed peers are kept here between runs. */
export const CACHE: string = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "throttle-validation");

export function isInstalled(program: string): boolean {
  return spawnSync("sh", ["-c", 'command -v "$0"', program]).status === 0;
}

/** Runs a program to its end and gives what it printed. */
export function runToEnd([program = "", ...args]: readonly string[], options: SpawnOptions = {}): string {
  const result = spawnSync(program, args, { ...options, encoding: "utf8", maxBuffer: 1e9 });
  if (result.status === 0) return result.stdout;
  throw new Error(`${program} ${args.join(" ")} failed: ${result.error?.message ?? result.stderr.slice(-2000)}`);
}

/** Any free port, or the wanted one if it is free. */
export async function freePort(wanted = 0): Promise<number> {
  const server = createServer().listen(wanted, "127.0.0.1");
  await once(server, "listening").catch(() => {
    throw new Error(`Port ${wanted} is in use. Choose another with --port.`);
  });
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export interface Service {
  child: ChildProcess;
  stop(): Promise<void>;
}

/** Starts a server and waits until `readyUrl` answers 200. It is stopped when this process exits, at the latest. */
export async function startService(
  [program = "", ...args]: readonly string[],
  readyUrl: string,
  env: NodeJS.ProcessEnv = {},
): Promise<Service> {
  const child = spawn(program, args, { env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  const keep = (text: unknown): void => {
    log = (log + text).slice(-2000);
  };
  child.on("error", keep).stdout.on("data", keep);
  child.stderr.on("data", keep);
  const kill = (): void => void child.kill();
  process.on("exit", kill);
  const closed = new Promise((resolve) => child.on("close", resolve));
  const stop = async (): Promise<void> => {
    process.off("exit", kill);
    kill();
    await closed;
  };
  for (const deadline = Date.now() + 120_000; child.exitCode === null && Date.now() < deadline; await sleep(50)) {
    const reply = await fetch(readyUrl).catch(() => undefined);
    await reply?.arrayBuffer();
    if (reply?.ok) return { child, stop };
  }
  await stop();
  throw new Error(`${program} did not start:\n${log}`);
}
