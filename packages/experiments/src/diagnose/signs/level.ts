import type { Condition } from "../../evidence/run-report.ts";
import { paceOf, type Stream } from "./pace.ts";
import { type ServerView, serverViewOf, type Window } from "./server-view.ts";
import { type Timeline, timelineOf } from "./timeline.ts";

/** One load, as it was observed. A saved report has only its `condition`. */
export interface Observation {
  condition: Pick<Condition, "load" | "valid" | "seconds" | "inputTokens" | "outputTokens" | "peakInFlight"> & {
    cachedInputTokens?: number | null;
    requests: { valid: number; failed: number };
    ttftMs: { mean: number } | null;
    tpotMs: { mean: number } | null;
    blocks: readonly { clientBound: boolean }[];
  };
  streams?: readonly Stream[];
  windows?: readonly Window[];
}

/** A load that ran to its end with every reply valid. Times and lengths are means for a request. */
export interface Level {
  load: Condition["load"];
  inFlight: number;
  requests: number;
  inputTokens: number;
  /** Of the input, what the server did not say that its cache served. */
  prefilledTokens: number;
  outputTokens: number;
  outputTokensPerSecond: number;
  ttftMs: number;
  tpotMs: number;
  /** How many times as long a request took as one of the same length would alone. */
  slowdown: number;
  clientBound: boolean;
  timeline: Timeline | null;
  server: ServerView | null;
}

export function isAlone({ kind, value }: Condition["load"]): boolean {
  return kind === "closed" && value === 1;
}

/** The lightest first. There is none unless requests were timed one at a time, since all are measured against that. */
export function levelsOf(observations: readonly Observation[]): Level[] {
  const timed = observations
    .flatMap(({ condition: { valid, ttftMs, tpotMs, ...rest }, ...seen }) =>
      valid && ttftMs && tpotMs ? [{ ...rest, ...seen, ttftMs: ttftMs.mean, tpotMs: tpotMs.mean }] : [],
    )
    .sort((a, b) => Number(isAlone(b.load)) - Number(isAlone(a.load)) || a.load.value - b.load.value);
  const [alone] = timed;
  if (alone === undefined || !isAlone(alone.load)) return [];
  const pace = alone.streams && paceOf(alone.streams);
  return timed.map(({ load, requests: { valid: requests }, ttftMs, tpotMs, streams, windows, ...seen }) => {
    const inFlight = seen.peakInFlight ?? load.maxInFlight ?? 0;
    const outputTokens = seen.outputTokens / requests;
    const gaps = outputTokens - 1;
    return {
      ...{ load, inFlight, requests, inputTokens: seen.inputTokens / requests, outputTokens, ttftMs, tpotMs },
      prefilledTokens: (seen.inputTokens - (seen.cachedInputTokens ?? 0)) / requests,
      outputTokensPerSecond: seen.outputTokens / seen.seconds,
      slowdown: (ttftMs + gaps * tpotMs) / (alone.ttftMs + gaps * alone.tpotMs),
      clientBound: seen.blocks.some(({ clientBound }) => clientBound),
      timeline: pace && streams ? timelineOf(streams, pace) : null,
      server: windows?.length === seen.blocks.length ? serverViewOf(windows, seen.outputTokens, inFlight) : null,
    };
  });
}
