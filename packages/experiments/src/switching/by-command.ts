import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { probe, type Server, waitUntilReady } from "./readiness.ts";
import { ShellCommand } from "./shell-command.ts";
import type { Switcher, Variant } from "./switcher.ts";

const STILL_THE_OLD_ONE =
  "Something answered before the command ran, and never went down, so it is not the command's server. Stop it first.";

/**
 * Each command is either the server itself, which is stopped before the next one starts, or a script that restarts it
 * and exits. Their output may name hosts and hold prompts, so it stays apart from the evidence, and only on a failure.
 */
export async function switchByCommand(
  commands: Record<Variant, string>,
  server: Server,
  onWarning?: (warning: string) => void,
): Promise<Switcher> {
  const logPath = join(await mkdtemp(join(tmpdir(), "throttle-")), "commands.log");
  const log = await open(logPath, "a", 0o600);
  let running: ShellCommand | undefined;
  let failed = false;
  const onSlow = (seconds: number): void =>
    onWarning?.(`the server is slow to stop. It has ${seconds} s, and is then killed.`);
  return {
    async switchTo(variant, _, signal) {
      await running?.stop(onSlow);
      let wentDown = (await probe(server, signal)).kind === "down";
      if (signal.aborted) return undefined;
      const command = new ShellCommand(commands[variant], log.fd);
      running = command;
      // A probe that began before the script ended may have reached the old server.
      let endedBefore = false;
      const notReady = await waitUntilReady(server, signal, ({ kind }) => {
        const { ending } = command;
        if (ending)
          return { problem: `--${variant}-cmd failed (${typeof ending === "number" ? "exit " : ""}${ending}).` };
        wentDown ||= kind === "down";
        const settled = wentDown || endedBefore;
        endedBefore = ending === 0;
        return settled ? undefined : { waitingFor: STILL_THE_OLD_ONE };
      });
      failed = notReady !== undefined;
      const taken = command.ending && !wentDown ? " Another server was already answering there." : "";
      if (notReady) return { problem: `${notReady.problem}${taken} The command's output is in ${logPath}.` };
      if (wentDown || signal.aborted) return undefined;
      onWarning?.(`the server was never seen down during --${variant}-cmd. Check that the command switches it.`);
      return { restartUnseen: true };
    },
    async close() {
      failed ||= Boolean(running?.ending);
      await running?.stop(onSlow);
      await log.close();
      if (!failed) await rm(dirname(logPath), { recursive: true, force: true });
    },
  };
}
