import { constants } from "node:os";
import spawn from "cross-spawn";

const SIGNALS = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP", "SIGUSR1", "SIGUSR2"] as const;

export type ChildResult =
  { kind: "exited"; exitCode: number } | { kind: "not-started"; exitCode: number; problem: string };

/** Runs a program to its end and passes signals on. Exit codes follow the shell's: 128 + a signal, 126 and 127. */
export function runChild(
  [command = "", ...args]: readonly string[],
  env: NodeJS.ProcessEnv,
  stdout: 1 | 2,
): Promise<ChildResult> {
  const child = spawn(command, args, { env, stdio: [0, stdout, 2] });
  // A terminal sends Ctrl-C to the child itself, and many programs take a second one to mean "quit now".
  const fromKeyboard = (signal: string): boolean =>
    process.stdin.isTTY && (signal === "SIGINT" || signal === "SIGQUIT");
  const forward = (signal: NodeJS.Signals): void => void (fromKeyboard(signal) || child.kill(signal));
  for (const signal of SIGNALS) process.on(signal, forward);
  return new Promise<ChildResult>((resolve) => {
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
  }).finally(() => {
    for (const signal of SIGNALS) process.off(signal, forward);
  });
}
