import { sum } from "@throttle/stats";
import { relativeSpread } from "../evidence/estimates.ts";
import {
  distinct,
  isStrictTool,
  MIN_REQUESTS,
  MIN_SECONDS,
  manifestReasons,
  reasonsOf,
  TOKEN_TOLERANCE,
} from "../evidence/gates.ts";
import type { BlockReport, Condition, Reason, RunReport } from "../evidence/run-report.ts";

export const TOO_SMALL = ["too-few-blocks", "too-short"];
export const CAP_HIT_SHIFT = 0.2;
export const REPETITION_SHIFT = 0.25;
/** Two servers may wrap a prompt in different templates. */
export const TEMPLATE_TOKENS = 64;
const KEPT_UP = 0.9;

/** The usual cure names flags that another tool does not have. */
const FOREIGN_TOO_SHORT: Reason = {
  code: "too-short",
  message: `A load needs ${MIN_REQUESTS} requests or ${MIN_SECONDS} s. Run it for longer`,
};

/** Why a run's figures cannot be set beside another's at all. */
export function unusableReasons({ mode, status, totals, conditions, manifest }: RunReport): Reason[] {
  const failed = totals.failed > 0;
  return reasonsOf([
    [mode === "smoke", "smoke", 'A smoke run is too short to compare. Use "throttle benchmark"'],
    [failed, "invalid-responses", "Some replies were not valid. Mend the server, and run again"],
    [
      !failed && (status !== "complete" || conditions.length === 0 || conditions.some(isEmpty)),
      "incomplete",
      "The run ended before every block was done. Run it to its end",
    ],
    [
      manifest.workload.warmupsDisjoint === false,
      "warmups-overlap",
      "A warm-up prompt is also measured. Give other --warmup-prompts",
    ],
  ]);
}

function isEmpty({ valid, blocks }: Condition): boolean {
  return !valid || blocks.some(({ outputTokens }) => outputTokens === 0);
}

/** The gates of a run's loads that have these codes. Another tool's file has one block, and seldom counts its peak. */
export function loadReasons({ manifest, conditions }: RunReport, codes: readonly string[]): Reason[] {
  const found = conditions.flatMap(({ reasons }) => reasons).filter(({ code }) => codes.includes(code));
  if (isStrictTool(manifest.tool)) return found;
  return found
    .filter(({ code }) => code !== "too-few-blocks" && code !== "concurrency-not-reached")
    .map((reason) => (reason.code === "too-short" ? FOREIGN_TOO_SHORT : reason));
}

/** Why the runs are not of the load or the service that was declared, so that they give no verdict. */
export function measurementReasons(runs: readonly RunReport[]): Reason[] {
  const missing = runs.filter(({ conditions }) => conditions.some(({ slo }) => slo === "missed"));
  const missedBy = ["baseline", "candidate"]
    .filter((side) => missing.some(({ manifest }) => manifest.provenance.variant === side))
    .join(" and the ");
  const slos = runs.flatMap(({ conditions }) => conditions.map(({ slo }) => slo));
  return distinct([
    ...runs.flatMap((run) => loadReasons(run, ["client-bound", "concurrency-not-reached", "rate-not-kept"])),
    ...reasonsOf([
      [
        slos.includes("missed"),
        "slo-missed",
        `${missedBy ? `The ${missedBy}` : "A run"} missed the SLO. Compare at a load that meets it, or with no SLO`,
      ],
      [slos.includes("unproven"), "slo-unproven", "A p95 is under the SLO, but its interval is not. Raise --blocks"],
    ]),
  ]);
}

/** Why a verdict on these runs is not one to decide by. */
export function pinReasons(runs: readonly RunReport[]): Reason[] {
  const reasons = distinct([
    ...runs.flatMap(({ reasons }) =>
      reasons.filter(({ code }) => ["simulated", "not-a-benchmark", "over-cap"].includes(code)),
    ),
    ...runs.flatMap(({ manifest }) => manifestReasons(manifest)),
  ]);
  // No flag can pin another tool's run, so the other cures would mislead.
  const foreign = reasons.filter(({ code }) => code === "not-native");
  return foreign.length > 0 ? foreign : reasons;
}

/** Why the runs of one load did not write the same answers, as far as their counts can tell. */
export function outputReasons(runs: readonly Condition[]): Reason[] {
  const length = ({ outputTokens, requests }: Condition | BlockReport): number => outputTokens / requests.valid;
  const sameBlocks = (runs[0]?.blocks ?? []).map((_, index) => runs.flatMap(({ blocks }) => blocks[index] ?? []));
  const spread = Math.max(...[runs, ...sameBlocks].map((alike) => relativeSpread(alike.map(length))));
  const capped = runs.map(({ requests }) => (requests.finishReasons.length ?? 0) / requests.valid);
  const repeated = runs.map(({ blocks }) => sum(blocks.map((block) => block.repetition ?? Number.NaN)) / blocks.length);
  return reasonsOf([
    [
      Math.max(...repeated) - Math.min(...repeated) >= REPETITION_SHIFT,
      "repetition-differs",
      "The answers of one run repeat themselves far more, as a broken model's do. Read a few",
    ],
    [
      spread > TOKEN_TOLERANCE,
      "output-differs",
      `Answers differ in length by ${(spread * 100).toFixed(1)}%, so the costs are of different work. Read a few, or pass --ignore-eos`,
    ],
    [
      Math.max(...capped) - Math.min(...capped) >= CAP_HIT_SHIFT,
      "cap-hits-differ",
      "Far more answers of one run were cut off at --max-tokens. Read a few",
    ],
  ]);
}

/** One model that counted the same prompts differently did not read all of them. */
export function truncationReasons(runs: readonly Condition[]): Reason[] {
  const lengths = runs.map(({ inputTokens, requests }) => inputTokens / requests.valid);
  return reasonsOf([
    [
      relativeSpread(lengths) > TOKEN_TOLERANCE && Math.max(...lengths) - Math.min(...lengths) > TEMPLATE_TOKENS,
      "input-differs",
      "One run counted far fewer tokens in the same prompts, so its server may cut them short. Check its context length",
    ],
  ]);
}

/** An open loop that the server keeps up with writes what it is offered, however fast the server is. */
export function belowSaturation({ load, blocks, requests, seconds, openLoop, e2eMs }: Condition): boolean {
  if (load.kind === "closed") return false;
  const offered = openLoop?.targetRate ?? load.value;
  // Even an idle server ends each block one latency after the last arrival.
  const draining = sum(blocks.map(() => (e2eMs?.p50 ?? 0) / 1000));
  return requests.valid >= KEPT_UP * offered * (seconds - draining);
}

export const BELOW_SATURATION: Reason = {
  code: "below-saturation",
  message:
    "The server kept up with the arrivals, so their rate set the throughput and no saving can show. Compare with --concurrency, or at a rate that saturates it",
};
