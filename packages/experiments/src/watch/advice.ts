import { formatUsd } from "@throttle/pricing";
import { billFor } from "../evidence/cost-model.ts";
import type { Basis, Period } from "./period.ts";
import type { Tally } from "./tally.ts";

export interface WatchAdvice {
  code: "restarts" | "wrong-cap" | "idle" | "kv-pressure" | "queue" | "spare-capacity";
  text: string;
}

/** Fewer intervals than this say too little about a server's traffic. */
export const INTERVALS_FOR_ADVICE = 20;

const SUSPECT_RESTARTS = 3;
const MUCH_IDLE = 0.2;
const OFTEN_QUEUED = 0.5;
const SELDOM_QUEUED = 0.05;
const LOW_FILL = 0.5;
const KV_HAS_ROOM = 0.7;

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Reasons to doubt the figures, which need no waiting. */
export function doubtsAbout({ restarts, peakRunning }: Tally, { capacity }: Basis): WatchAdvice[] {
  const doubts: WatchAdvice[] = [];
  if (restarts >= SUSPECT_RESTARTS) {
    const text = `The counters began again ${restarts} times. Either the server keeps restarting, or this URL is a load balancer's and these figures are wrong. Watch each server by its own URL.`;
    doubts.push({ code: "restarts", text });
  }
  if (capacity !== undefined && peakRunning > capacity) {
    const text = `${peakRunning} requests ran at once, more than --max-num-seqs allows. Correct it, or batch fill is wrong.`;
    doubts.push({ code: "wrong-cap", text });
  }
  return doubts;
}

export function adviceFor(tally: Tally, { idleShare = 0, batchFill }: Period, basis: Basis): WatchAdvice[] {
  const { preemptions, peakRunning, peakKvUse } = tally;
  const queued = tally.queuedSamples / tally.samples;
  const advice: WatchAdvice[] = [];
  if (idleShare > MUCH_IDLE) {
    const hourly = formatUsd(billFor(basis.hourlyRate, idleShare, 1));
    const text = `Idle for ${percent(idleShare)} of the time, which costs ${hourly} an hour if it goes on [PROJECTED]. Scale down or share the server, or set it against an API with "throttle breakeven".`;
    advice.push({ code: "idle", text });
  }
  if (preemptions > 0) {
    const text = `Requests were preempted (${preemptions}), so the KV cache ran out and work was done twice. Give it more memory or run fewer requests at once, and test that with "throttle ab".`;
    advice.push({ code: "kv-pressure", text });
  } else if (queued > OFTEN_QUEUED) {
    const roomy = peakRunning === basis.capacity && peakKvUse > 0 && peakKvUse <= KV_HAS_ROOM;
    const next = roomy
      ? `The batch reached its cap with the KV cache at most ${percent(peakKvUse)} full. Test a higher cap with "throttle ab".`
      : '"throttle diagnose" finds what holds them up.';
    advice.push({ code: "queue", text: `Requests were waiting at ${percent(queued)} of the scrapes. ${next}` });
  } else if (advice.length === 0 && batchFill !== undefined && batchFill < LOW_FILL && queued <= SELDOM_QUEUED) {
    if (peakKvUse > KV_HAS_ROOM) return advice;
    const text = `The batch averages ${percent(batchFill)} of its cap, and little waits. More traffic, or a smaller GPU, is likely to cost less a token. A lower cap saves nothing.`;
    advice.push({ code: "spare-capacity", text });
  }
  return advice;
}
