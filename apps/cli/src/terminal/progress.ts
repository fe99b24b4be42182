import { SingleBar } from "cli-progress";

export interface ProgressBar {
  update(progress: { done: number; total: number; model: string }): void;
  stop(): void;
}

/** On stderr: redrawn in place on a terminal, and a line every few seconds in a log. */
export function progressBar(): ProgressBar {
  const bar = new SingleBar({
    format: "Measuring {model} [{bar}] {value}/{total} requests, {duration_formatted}",
    barsize: 24,
    barCompleteChar: "#",
    barIncompleteChar: ".",
    clearOnComplete: process.stderr.isTTY,
    noTTYOutput: true,
    notTTYSchedule: 5_000,
    linewrap: true,
  });
  return {
    update({ done, total, model }): void {
      if (done === 0) bar.start(total, 0, { model: model.replace(/\p{Cc}/gu, "?") });
      else bar.update(done);
    },
    stop: () => bar.stop(),
  };
}
