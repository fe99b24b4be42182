import { spawnSync } from "node:child_process";

/** Runs this script again with `--isolated`, on one core, where loopback is the only interface. Gives its exit code. */
export function rerunIsolated(core: string): number {
  const unshare = ["--net", ...(process.getuid?.() === 0 ? [] : ["--map-root-user"])];
  const self = [process.execPath, ...process.execArgv, ...process.argv.slice(1), "--isolated"];
  return spawnSync("unshare", [...unshare, "taskset", "-c", core, ...self], { stdio: "inherit" }).status ?? 1;
}
