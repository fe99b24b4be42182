import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { signalGroup } from "../process-group.ts";

const GRACE_MS = 30_000;
const SLOW_MS = 5_000;
const LOOK_EVERY_MS = 50;

/** A line of shell in a process group of its own, so that whatever it starts can be stopped with it. */
export class ShellCommand {
  /** Its exit code, or what ended it. Undefined while it runs. */
  ending: number | string | undefined;
  readonly #group: number | undefined;

  constructor(line: string, log: number) {
    const child = spawn(line, { shell: true, detached: true, stdio: ["ignore", log, log] });
    this.#group = child.pid;
    const ended = (ending: number | string): void => {
      this.ending = ending;
      process.off("exit", this.#terminate);
    };
    child.on("exit", (code, signal) => ended(code ?? String(signal)));
    child.on("error", ({ message }) => ended(message));
    process.on("exit", this.#terminate);
  }

  /** A script that has ended is left alone: what it started in the background is the next script's to replace. */
  async stop(onSlow?: (graceSeconds: number) => void): Promise<void> {
    if (this.ending !== undefined) return;
    this.#terminate();
    const untilMs = performance.now() + GRACE_MS;
    const slow = setTimeout(() => onSlow?.(GRACE_MS / 1000), SLOW_MS);
    // The shell ends first, and its server may hold the port and the GPU's memory for a while longer.
    while (signalGroup(this.#group, 0) && performance.now() < untilMs) await sleep(LOOK_EVERY_MS);
    clearTimeout(slow);
    signalGroup(this.#group, "SIGKILL");
  }

  readonly #terminate = (): void => void signalGroup(this.#group, "SIGTERM");
}
