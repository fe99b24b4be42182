import { type Gate, reasonsOf } from "../evidence/gates.ts";
import type { Reason } from "../evidence/run-report.ts";
import type { Setup } from "./setup.ts";
import { type ClientCounts, doubtsOf, type FullWindow, isFull } from "./sufficiency.ts";
import type { MetricsWindow } from "./window.ts";

const ROOMY_KV = 0.7;
const FULL_KV = 0.9;
const MATERIAL_QUEUE_SHARE = 0.2;

export const STATUSES = ["suggestion_available", "no_clear_signal", "insufficient_evidence"] as const;

export interface Analysis {
  status: (typeof STATUSES)[number];
  /** A value of max_num_seqs for another test. There is one exactly when there are no reasons. */
  candidate: number | null;
  /** The share of the requests' time that they spent waiting to run. */
  queueShare: number | null;
  reasons: Reason[];
}

export function analyse(setup: Setup, client: ClientCounts, window: MetricsWindow): Analysis {
  const doubts = doubtsOf(setup, client, window);
  if (doubts.length > 0 || !isFull(window))
    return { status: "insufficient_evidence", candidate: null, queueShare: null, reasons: doubts };

  const { maxNumSeqs: current, maxNumBatchedTokens, concurrency } = setup;
  const queueShare = window.queue.sumSeconds / window.e2e.sumSeconds;
  const step = Math.ceil(current / 4);
  const pressed = window.preemptions > 0;
  const reasons = reasonsOf([
    [
      window.peakRunning < current,
      "limit-not-reached",
      `At most ${window.peakRunning} requests ran at once, so max_num_seqs=${current} was not what held them back.`,
    ],
    [
      (window.peakSwapped ?? 0) > 0,
      "swapping",
      "Requests were swapped out of GPU memory, which these rules do not cover.",
    ],
    ...(pressed ? againstLowering(setup, window) : againstRaising(setup, window, queueShare)),
  ]);
  if (reasons.length > 0) return { status: "no_clear_signal", candidate: null, queueShare, reasons };
  const candidate = pressed ? current - step : Math.min(current + step, concurrency, maxNumBatchedTokens);
  return { status: "suggestion_available", candidate, queueShare, reasons };
}

function againstLowering({ maxNumSeqs }: Setup, { peakKvUse }: FullWindow): Gate[] {
  return [
    [
      peakKvUse < FULL_KV,
      "preempted-with-room",
      `Requests were preempted, but no scrape saw the KV cache ${FULL_KV * 100}% full.`,
    ],
    [maxNumSeqs === 1, "no-lower-value", "Requests were preempted, but max_num_seqs cannot go below 1."],
  ];
}

function againstRaising(setup: Setup, { peakWaiting, peakKvUse }: FullWindow, queueShare: number): Gate[] {
  const { maxNumSeqs, maxNumBatchedTokens, concurrency } = setup;
  return [
    [peakWaiting === 0, "no-queue", "No scrape saw a request waiting."],
    [
      peakWaiting > 0 && queueShare < MATERIAL_QUEUE_SHARE,
      "short-queue",
      `Requests spent under ${MATERIAL_QUEUE_SHARE * 100}% of their time waiting.`,
    ],
    [
      peakKvUse > ROOMY_KV,
      "little-kv-room",
      `Nothing was preempted, but the KV cache was over ${ROOMY_KV * 100}% full, and more requests might not fit.`,
    ],
    [
      concurrency <= maxNumSeqs,
      "no-more-demand",
      "No more requests were offered than max_num_seqs lets run. If your real load is higher, raise --concurrency.",
    ],
    [maxNumBatchedTokens <= maxNumSeqs, "no-higher-value", "max_num_seqs cannot go above max_num_batched_tokens."],
  ];
}
