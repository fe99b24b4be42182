import type { Tick } from "@throttle/experiments";
import { createLogUpdate } from "log-update";
import wrapAnsi from "wrap-ansi";
import { renderWatchFrame, renderWatchSummary } from "../render/watch.ts";
import { watchDocument } from "../render/watch-figures.ts";
import { renderWatchLines } from "../render/watch-log.ts";
import { stdout } from "./output.ts";
import { printable, type Terminal } from "./terminal.ts";

export interface WatchDisplay {
  show(tick: Tick): void;
  /** Takes the live screen away, and leaves a summary if there is a last tick. */
  end(last?: Tick): void;
  /** Aborts when nothing reads the output any more, as after `| head`. */
  closed: AbortSignal;
}

/** One screen that is redrawn on a terminal, and a line for each scrape anywhere else. */
export function watchDisplay(terminal: Terminal, intervalSeconds: number): WatchDisplay {
  const closed = new AbortController();
  stdout.stream.on("error", () => closed.abort());
  const live = !terminal.json && stdout.stream.isTTY && process.env.TERM !== "dumb";
  const screen = live ? createLogUpdate(stdout.stream, { showCursor: true }) : undefined;
  let previous: Tick | undefined;
  return {
    show(tick): void {
      if (screen) screen(topOf(fitted(printable(renderWatchFrame(tick, intervalSeconds)))));
      else terminal.printLine(watchDocument(tick), () => renderWatchLines(tick, previous, intervalSeconds));
      previous = tick;
    },
    end(last): void {
      screen?.clear();
      if (!last || closed.signal.aborted) return;
      const summary = renderWatchSummary(last);
      if (terminal.json) terminal.note(summary);
      else terminal.narrate(screen ? fitted(summary) : `\n${summary}`);
    },
    closed: closed.signal,
  };
}

/** Breaks between words, and keeps a table's indent. */
function fitted(text: string): string {
  const columns = stdout.stream.columns || 80;
  return text.replace(/^\S.*/gm, (line) => wrapAnsi(line, columns));
}

/** A short terminal loses the notes at the foot, and keeps the answer. */
function topOf(text: string): string {
  return text.split("\n", Math.max(1, (stdout.stream.rows || 24) - 1)).join("\n");
}
