import { reasonsOf } from "../evidence/gates.ts";
import type { Reason } from "../evidence/run-report.ts";
import type { Setup } from "./setup.ts";
import type { MetricsWindow } from "./window.ts";

const LEAST_SCRAPES = 5;
const LEAST_SECONDS = 5;
const LONGEST_GAP_SECONDS = 5;
const LEAST_REQUESTS = 30;
const LEAST_ROUNDS = 2;

const SOURCES = {
  finishedRequests: "request_success_total",
  outputTokens: "generation_tokens_total",
  preemptions: "num_preemptions_total",
  peakRunning: "num_requests_running",
  peakWaiting: "num_requests_waiting",
  peakKvUse: "kv_cache_usage_perc",
  queue: "request_queue_time_seconds",
  ttft: "time_to_first_token_seconds",
  e2e: "e2e_request_latency_seconds",
} as const;

type Needed = keyof typeof SOURCES;

export type FullWindow = MetricsWindow & { [Name in Needed]: NonNullable<MetricsWindow[Name]> };

/** What Throttle itself saw. `requests` has the warm-ups, as the exporter's count does. */
export interface ClientCounts {
  requests: number;
  peakInFlight: number;
}

const MORE = "Raise --requests-per-block";

function missingFrom(window: MetricsWindow): string[] {
  return Object.entries(SOURCES).flatMap(([name, source]) => (window[name as Needed] === null ? `vllm:${source}` : []));
}

export function isFull(window: MetricsWindow): window is FullWindow {
  return missingFrom(window).length === 0;
}

/** Those that are known before anything is sent. */
export function setupDoubts(setup: Setup): Reason[] {
  return reasonsOf([
    [
      !setup.exclusiveMetrics,
      "metrics-not-attested",
      "The metrics may be another server's, or count other traffic. If you know that they do not, pass --attest-same-deployment-exclusive-metrics.",
    ],
    [
      !setup.flagsRuntimeVerified,
      "flags-not-verified",
      "The engine flags may not be those in force. Read them from the running server, and pass --engine-flags-provenance runtime_verified.",
    ],
    [
      setup.maxNumBatchedTokens < setup.maxNumSeqs,
      "flags-impossible",
      "vLLM does not start with max_num_batched_tokens below max_num_seqs. Read both from the running server.",
    ],
  ]);
}

/** Every reason why the evidence cannot carry a suggestion. */
export function doubtsOf(setup: Setup, client: ClientCounts, window: MetricsWindow): Reason[] {
  const { seconds, scrapes, longestGapSeconds, restarted, scopes } = window;
  const least = Math.max(LEAST_REQUESTS, LEAST_ROUNDS * setup.concurrency);
  const sampling = reasonsOf([
    [client.requests < least, "too-few-requests", `It takes ${least} requests, and ${client.requests} ran. ${MORE}.`],
    [
      client.peakInFlight < setup.concurrency,
      "concurrency-not-reached",
      `At most ${client.peakInFlight} requests were in flight, not ${setup.concurrency}. ${MORE}.`,
    ],
    [seconds < LEAST_SECONDS, "window-too-short", `The run took under ${LEAST_SECONDS} s. ${MORE}.`],
    [
      scrapes < LEAST_SCRAPES,
      "too-few-scrapes",
      `It takes ${LEAST_SCRAPES} scrapes, and there were ${scrapes}. ${MORE}.`,
    ],
    [
      longestGapSeconds > LONGEST_GAP_SECONDS,
      "scrapes-too-sparse",
      `Over ${LONGEST_GAP_SECONDS} s passed between two scrapes. Check the load on the exporter and on this machine.`,
    ],
    [restarted, "server-restarted", "The server's counters began again during the run. Look at its log."],
    [scopes !== 1, "several-scopes", `The metrics mix ${scopes} models, engines or replicas. Tune one at a time.`],
    [
      !isFull(window),
      "missing-metrics",
      `The exporter did not report ${missingFrom(window).join(", ")}. Use a vLLM that does.`,
    ],
  ]);
  return [...setupDoubts(setup), ...sampling, ...(isFull(window) ? contradictions(setup, client, window) : [])];
}

function contradictions({ maxNumSeqs, concurrency }: Setup, { requests }: ClientCounts, window: FullWindow): Reason[] {
  const { finishedRequests: finished, queue, ttft, e2e, peakRunning, peakWaiting } = window;
  const foreign = "Other traffic reached the server, or the metrics are another's.";
  const broken = "Check that --metrics-url is vLLM's own /metrics.";
  const inOrder = queue.sumSeconds <= ttft.sumSeconds && ttft.sumSeconds <= e2e.sumSeconds && e2e.sumSeconds > 0;
  return reasonsOf([
    [
      finished !== requests,
      "request-count-mismatch",
      `The exporter counted ${finished} requests, and Throttle sent ${requests}. ${foreign}`,
    ],
    [
      window.completedRequests !== finished,
      "unclean-finishes",
      'The exporter does not show that every request ended with "stop" or "length". Look at the server\'s log.',
    ],
    [
      peakRunning > maxNumSeqs,
      "running-over-limit",
      `${peakRunning} requests ran at once, so max_num_seqs is not ${maxNumSeqs}. Read it from the running server.`,
    ],
    [
      Math.max(peakRunning, peakWaiting) > concurrency,
      "more-than-offered",
      `The server held more requests than the ${concurrency} that were offered. ${foreign}`,
    ],
    [
      [queue, ttft, e2e].some(({ count }) => count !== finished),
      "latency-count-mismatch",
      `The latency histograms do not count the requests that finished. ${foreign}`,
    ],
    [!inOrder, "latencies-out-of-order", `Queue time, first token and whole time are not in that order. ${broken}`],
    [window.outputTokens < finished, "too-few-tokens", `There were fewer output tokens than requests. ${broken}`],
    [window.peakKvUse > 1, "kv-use-over-full", `KV cache use was over 100%. ${broken}`],
  ]);
}
