import { loadName, type Watcher } from "@throttle/experiments";
import { SingleBar } from "cli-progress";
import { count } from "../render/figures.ts";
import { stderr } from "./output.ts";

export interface ProgressBar {
  update: NonNullable<Watcher["onProgress"]>;
  stop(): void;
}

/** On stderr: redrawn in place on a terminal, and a line every few seconds in a log. It starts again after a stop. */
export function progressBar(): ProgressBar {
  const bar = new SingleBar({
    format: "Measuring {model} [{bar}] {requests} requests, {duration_formatted}, {now}",
    barsize: 16,
    barCompleteChar: "#",
    barIncompleteChar: ".",
    stream: stderr.stream,
    clearOnComplete: stderr.stream.isTTY,
    noTTYOutput: true,
    notTTYSchedule: 5_000,
    linewrap: false,
  });
  let started = false;
  return {
    update({ done, total, share, failed, model, load, block, outputTokensPerSecond }): void {
      const rate = outputTokensPerSecond > 0 ? `, ${count(outputTokensPerSecond)} tokens/s` : "";
      const stage = block === undefined ? "warming up" : `block ${block + 1}${rate}`;
      const shown = {
        model: model.replace(/\p{Cc}/gu, "?").slice(-24),
        requests: total === undefined ? count(done) : `${count(done)}/${count(total)}`,
        now: `${loadName(load)}, ${stage}${failed > 0 ? `, ${count(failed)} failed` : ""}`,
      };
      if (!started) bar.start(1, 0, shown);
      started = true;
      bar.update(share, shown);
    },
    stop(): void {
      bar.stop();
      started = false;
    },
  };
}
