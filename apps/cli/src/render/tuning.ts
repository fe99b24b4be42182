import type { TuningArtifact } from "@throttle/experiments";
import { table } from "../terminal/table.ts";
import { count, figure, plural } from "./figures.ts";

const DIRECTIONS = {
  up: "Requests queued while the KV cache had room. A higher value may cut the queue, or raise latency and preemptions.",
  down: "Requests were preempted while the KV cache was full. A lower value may stop that, or cut throughput.",
};

export function renderTuning(artifact: TuningArtifact): string {
  const { reasons, safetyProjection } = artifact;
  const { golden_handoff: handoff, analysis_status: status } = safetyProjection;
  if (handoff === null) {
    const why = status === "no_clear_signal" ? "the metrics show no clear signal" : "the evidence is not enough";
    const list = reasons.map(({ message }) => `- ${message}`).join("\n");
    return `No candidate: ${why}.\n${list}\n\n${signalTable(artifact)}\n\nThe server was not changed.`;
  }
  const { baseline_value: current, candidate_value: candidate, closed_loop_concurrency: concurrency } = handoff;
  return [
    `Candidate for another test: max_num_seqs=${candidate}, now ${current}. It is not a recommendation.`,
    DIRECTIONS[candidate > current ? "up" : "down"],
    "",
    signalTable(artifact),
    "",
    "The server was not changed. This is one step of a search, and says nothing of cost or of an SLO.",
    "Before you decide, test it with the same server and workload flags:",
    `  throttle golden --baseline-config max_num_seqs=${current} --candidate-config max_num_seqs=${candidate} --concurrency ${concurrency}`,
  ].join("\n");
}

function signalTable({ setup, window, queueShare, simulated }: TuningArtifact): string {
  const observed = simulated ? "SIMULATED" : "MEASURED";
  const percent = (share: number): string => `${figure(share * 100)}%`;
  const row = (name: string, value: number | null, show = count): string[] =>
    value === null ? [name, "unknown", ""] : [name, show(value), observed];
  const rows = [
    ["max_num_seqs", count(setup.maxNumSeqs), "ASSUMED"],
    row("Most running", window.peakRunning),
    row("Most waiting", window.peakWaiting),
    ...(queueShare === null ? [] : [row("Time in the queue", queueShare, percent)]),
    row("Fullest KV cache", window.peakKvUse, percent),
    row("Preemptions", window.preemptions),
    row("Requests finished", window.finishedRequests),
  ];
  const sampled = `From ${plural(window.scrapes, "scrape")} in ${figure(window.seconds)} s, at concurrency ${setup.concurrency}:`;
  return `${sampled}\n${table([], rows, "  ")}`;
}
