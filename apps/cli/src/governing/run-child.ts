import { readFileSync } from "node:fs";
import { constants } from "node:os";
import { isatty } from "node:tty";
import spawn from "cross-spawn";

const SIGNALS = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP", "SIGUSR1", "SIGUSR2"] as const;
/** How long a program that is told to stop has before it is killed. */
const GRACE_MS = 10_000;

export type ChildResult =
  { kind: "exited"; exitCode: number } | { kind: "not-started"; exitCode: number; problem: string };

/**
 * Runs a program to its end and passes signals on. Exit codes follow the shell's: 128 + a signal, 126 and 127.
 * The handlers stay afterwards, so that no signal can end this process before the run's cost is recorded.
 */
export function runChild(
  [command = "", ...args]: readonly string[],
  env: NodeJS.ProcessEnv,
  stdout: 1 | 2,
  stop?: AbortSignal,
): Promise<ChildResult> {
  // A terminal sends Ctrl-C to the child itself, and many programs take a second one to mean "quit now".
  const fromKeyboard = (signal: string): boolean => (signal === "SIGINT" || signal === "SIGQUIT") && ownsTerminal();
  for (const signal of SIGNALS) process.on(signal, () => void (fromKeyboard(signal) || child.kill(signal)));
  const child = spawn(command, args, { env, stdio: [0, stdout, 2] });
  stop?.addEventListener("abort", () => {
    child.kill("SIGTERM");
    setTimeout(() => child.kill("SIGKILL"), GRACE_MS).unref();
  });
  return new Promise((resolve) => {
    child.on("exit", (code, signal) =>
      resolve({ kind: "exited", exitCode: code ?? 128 + constants.signals[signal ?? "SIGKILL"] }),
    );
    child.on("error", ({ code }: NodeJS.ErrnoException) => {
      const [exitCode, cause] =
        code === "ENOENT"
          ? [127, "it was not found. Check its name and PATH"]
          : [126, `${code}. Check that it is executable`];
      resolve({ kind: "not-started", exitCode, problem: `Cannot run "${command}": ${cause}.` });
    });
  });
}

/** Whether this is a terminal's foreground job. Only Linux says, so elsewhere being on a terminal has to do. */
function ownsTerminal(): boolean {
  if (!isatty(0) && !isatty(2)) return false;
  if (process.platform !== "linux") return true;
  const stat = readFileSync("/proc/self/stat", "utf8");
  const [, , group, , , foregroundGroup] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return group === foregroundGroup;
}
