import { admitsBySlot, type Engine } from "./engine.ts";
import type { Doubt } from "./finding.ts";
import type { Level } from "./signs/level.ts";
import type { ServerView } from "./signs/server-view.ts";
import type { Timeline } from "./signs/timeline.ts";

export interface ServerFacts {
  engine?: Engine;
  contextWindow?: number;
}

/** What kept requests out of the batch, or why that cannot be told. */
export type Queue = { cause: "slots" | "kv-cache" | "front-end" } | { doubt: Doubt } | undefined;

const LEAST_EVICTIONS = 2;
const LEAST_PAUSED_SHARE = 0.05;
/** ASSUMED where the server does not list its own. A KV cache holds at least one whole context. */
const SHORTEST_CONTEXT = 2048;
/** A stage that serves one request at a time starts one in about the time that a lone request waits. */
const SERIAL = { least: 0.6, most: 1.4 };
const LEAST_FRONT_END_SLOWDOWN = 1.5;
const MOST_INSIDE_SHARE = 0.25;
const MOST_SILENT_SHARE = 0.25;

export function trusted({ server }: Level): ServerView | undefined {
  return server?.counted === "probe" ? server : undefined;
}

/** `stepsSlowed` says that the running answers were held up too, which prefill does and a front end does not. */
export function queueOf(alone: Level, top: Level, timeline: Timeline, stepsSlowed: boolean, facts: ServerFacts): Queue {
  const server = trusted(top);
  const paused = timeline.pauses >= LEAST_EVICTIONS && timeline.pausedShare >= LEAST_PAUSED_SHARE;
  const evicted = typeof server?.preemptions === "number" ? server.preemptions >= LEAST_EVICTIONS : paused;
  if (evicted || server?.kvFull) return { cause: "kv-cache" };

  const bySlot = admitsBySlot(facts.engine);
  const tokensForOneMore = ((timeline.cap ?? timeline.batch) + 1) * (top.inputTokens + top.outputTokens);
  const hadRoom = bySlot || server?.kvFull === false || tokensForOneMore <= (facts.contextWindow ?? SHORTEST_CONTEXT);
  const waited = whereItWaited(alone, top);
  const spacing = timeline.startEveryMs / alone.ttftMs;
  const maybeFrontEnd = !stepsSlowed && !timeline.startedTogether && spacing <= SERIAL.most && waited !== "queue";
  if (!stepsSlowed && waited === "outside") return { cause: "front-end" };
  if (timeline.cap === null) {
    // vLLM also queues prompts for their turn at prefill, which slows the steps.
    if (waited === "queue" && hadRoom && (bySlot || !stepsSlowed)) return { cause: "slots" };
    if (!maybeFrontEnd) return undefined;
    const paced = spacing >= SERIAL.least && top.slowdown >= LEAST_FRONT_END_SLOWDOWN && waited === undefined;
    if (paced && hadRoom) return { cause: "front-end" };
    return { doubt: top.slowdown >= LEAST_FRONT_END_SLOWDOWN ? "unexplained" : "spare-capacity" };
  }

  const keptBusy = timeline.silentMs <= (timeline.silentMs + timeline.runningMs) * MOST_SILENT_SHARE;
  if (maybeFrontEnd && !(bySlot && keptBusy)) return { doubt: "slots-or-front-end" };
  return hadRoom ? { cause: "slots" } : { doubt: "slots-or-kv-cache" };
}

/** Where the metrics put the time that the load added before a first token. */
function whereItWaited(alone: Level, top: Level): "queue" | "prefill" | "outside" | undefined {
  const [before, after] = [trusted(alone), trusted(top)];
  const addedMs = top.ttftMs - alone.ttftMs;
  if (before === undefined || after === undefined || addedMs <= 0) return undefined;
  if (after.queueMs === null) return (after.meanWaiting ?? 0) >= 0.5 ? "queue" : undefined;
  const queueMs = after.queueMs - (before.queueMs ?? 0);
  if (queueMs >= addedMs / 2) return "queue";
  if (after.prefillMs === null || before.prefillMs === null) return undefined;
  const insideMs = queueMs + after.prefillMs - before.prefillMs;
  const mattered = addedMs >= (top.outputTokens - 1) * (top.tpotMs - alone.tpotMs);
  return insideMs <= addedMs * MOST_INSIDE_SHARE && mattered ? "outside" : "prefill";
}
