import { sum } from "@throttle/stats";
import { type Cause, type Doubt, type Finding, inconclusive, named, type Shares } from "./finding.ts";
import { queueOf, type ServerFacts } from "./queue.ts";
import { isAlone, type Level, levelsOf, type Observation } from "./signs/level.ts";
import { type Pace, paceOf } from "./signs/pace.ts";
import type { Timeline } from "./signs/timeline.ts";

const LEAST = { requests: 10, aloneRequests: 3, answerTokens: 8 };
/** No model is this quick. The reply was made first and sent in one go. */
const QUICKEST_TOKEN_MS = 0.2;
/** Under this, the load met no limit worth naming. */
const LEAST_SLOWDOWN = 1.25;
/** More load never makes a request this much quicker, so something else changed during the probe. */
const UNSTEADY = 1.5;
/** A cause is named beside the largest if it takes at least this share of that one's time. */
const RIVAL = 0.5;
/** Beside a full KV cache or a front end, which take no share of their own. */
const DOMINANT = 2 / 3;
/** As a share of a step. */
const CHEAP_PROMPT_TOKEN = 0.07;

/** Names what limits the heaviest load that was measured, against the same server with one request at a time. */
export function classify(observations: readonly Observation[], facts: ServerFacts = {}): Finding & { levels: Level[] } {
  const levels = levelsOf(observations);
  const doubt = doubtOf(observations, levels);
  if (doubt) return { ...inconclusive(doubt), levels };
  const streams = observations.find(({ condition }) => isAlone(condition.load))?.streams;
  const finding = findLimit(levels[0] as Level, levels.at(-1) as Level, streams && paceOf(streams), facts);
  // A load that was lost may be the one that reached the limit.
  const lost = finding.doubt === "spare-capacity" && levels.length < observations.length;
  return { ...(lost ? inconclusive(whyLost(observations)) : finding), levels };
}

function whyLost(observations: readonly Observation[]): Doubt {
  if (observations.some(({ condition }) => condition.requests.failed > 0)) return "errors";
  return observations.some(({ condition }) => condition.valid && !condition.tpotMs) ? "no-token-times" : "too-little";
}

function doubtOf(observations: readonly Observation[], levels: readonly Level[]): Doubt | undefined {
  const [alone, top] = [levels[0], levels.at(-1)];
  if (alone === undefined || top === undefined || alone === top) return whyLost(observations);
  if (alone.requests < LEAST.aloneRequests || sum(levels.map(({ requests }) => requests)) < LEAST.requests)
    return "too-little";
  if (top.inFlight < 2 && top.load.kind === "closed") return "too-little";
  if (alone.outputTokens < LEAST.answerTokens || alone.tpotMs < QUICKEST_TOKEN_MS) return "no-token-times";
  if (alone.clientBound || top.clientBound) return "client-bound";
  if (levels.some(({ server }) => server?.counted === "more")) return "other-traffic";
  if (levels.some(({ slowdown }) => slowdown > top.slowdown * UNSTEADY || slowdown < 1 / UNSTEADY)) return "unsteady";
  return undefined;
}

function findLimit(alone: Level, top: Level, pace: Pace | undefined, facts: ServerFacts): Finding {
  const { timeline } = top;
  const slowed = top.slowdown >= LEAST_SLOWDOWN;
  if (pace === undefined || timeline === null) return inconclusive(slowed ? "no-token-times" : "spare-capacity");
  const running = sharesOf(timeline, pace, 0);
  const whole = sharesOf(timeline, pace, timeline.silentMs);
  if (!slowed) return running.host >= 0.5 ? named(["host-jitter"], running) : inconclusive("spare-capacity", running);

  const queue = queueOf(alone, top, timeline, running.arithmetic >= 1 / 3, facts);
  if (queue && "doubt" in queue) {
    // Whatever holds the batch, a larger one would not help a server that is already busy with arithmetic.
    const moot = queue.doubt === "slots-or-kv-cache" && whole.arithmetic >= DOMINANT;
    return moot ? named(["arithmetic"], whole) : inconclusive(queue.doubt, running);
  }
  if (queue && queue.cause !== "slots") {
    const shares = queue.cause === "front-end" ? running : whole;
    return named([queue.cause, ...largest(shares, false, DOMINANT)], shares);
  }
  // With no cap on the batch, more load would share out a step's fixed cost further, so that is no limit.
  if (queue === undefined && whole.fixed >= 0.5) {
    const explained = top.slowdown <= LEAST_SLOWDOWN / (1 - whole.arithmetic);
    return inconclusive(explained ? "spare-capacity" : "unexplained", whole);
  }
  const most = Math.max(whole.arithmetic, whole.host, queue ? whole.fixed : 0);
  const causes = largest(whole, queue !== undefined, most * RIVAL);
  const unbatched = timeline.cap === 1 && causes.includes("slots");
  return unbatched && !hasArithmeticToSpare(top, timeline, pace) ? inconclusive("one-slot") : named(causes, whole);
}

/**
 * A batch of one hides how much of a step is arithmetic. Prefill is the only batched work to be seen: a GPU takes a
 * whole prompt in a few steps' time, and a CPU, which may gain nothing from more slots, does not.
 */
function hasArithmeticToSpare({ requests, prefilledTokens }: Level, { silentMs }: Timeline, pace: Pace): boolean {
  const prefillMs = silentMs / requests - pace.steadyMs - pace.irregularMs;
  return prefillMs <= prefilledTokens * pace.steadyMs * CHEAP_PROMPT_TOKEN;
}

/** Steps at the pace of a lone request account for the fixed and the host's time. The rest came with the batch. */
function sharesOf({ steps, runningMs }: Timeline, { steadyMs, irregularMs }: Pace, prefillMs: number): Shares {
  const aloneMs = steps * (steadyMs + irregularMs);
  const totalMs = Math.max(aloneMs, runningMs) + prefillMs;
  return {
    fixed: (steps * steadyMs) / totalMs,
    arithmetic: 1 - aloneMs / totalMs,
    host: (steps * irregularMs) / totalMs,
  };
}

function largest({ fixed, arithmetic, host }: Shares, capped: boolean, least: number): Cause[] {
  const shares: [Cause, number][] = [
    ["slots", capped ? fixed : 0],
    ["arithmetic", arithmetic],
    ["host-jitter", host],
  ];
  return shares
    .filter(([, share]) => share >= least)
    .sort(([, a], [, b]) => b - a)
    .map(([cause]) => cause);
}
