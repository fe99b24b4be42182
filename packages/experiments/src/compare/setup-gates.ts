import { isDeepStrictEqual } from "node:util";
import { isStrictTool, reasonsOf } from "../evidence/gates.ts";
import type { Manifest } from "../evidence/manifest.ts";
import type { Reason } from "../evidence/run-report.ts";
import type { Treatment } from "./changes.ts";

/** What must be the same in every run, by the name that the user knows it under. */
const CONTROLLED: Record<string, (manifest: Manifest) => unknown> = {
  "the load generator or its version": ({ tool }) => tool,
  "the prompts": ({ workload: { kind, sha256, size, settings } }) => [kind, sha256, size, settings],
  "cold or warm prompts": ({ workload }) => workload.promptCache,
  "the warm-ups": ({ workload, traffic }) => [workload.warmupSha256, traffic.warmupRequests],
  // Another tool's sweep picks its own rates, so its runs are compared at the loads that they share.
  "the loads": ({ tool, traffic }) => isStrictTool(tool) && traffic.loads,
  "the SLO": ({ slo }) => slo,
  "--seed": ({ workload }) => workload.seed,
  "--enable-cache": ({ workload }) => workload.clientCache,
  "--max-tokens": ({ request }) => request.maxTokens,
  "--stream": ({ request }) => request.stream,
  "--ignore-eos": ({ request }) => request.ignoreEos,
  "--timeout-seconds": ({ request }) => request.timeoutSeconds,
  "--blocks or --repeat": ({ traffic }) => traffic.blocks,
  "the size of a block": ({ traffic }) => [traffic.requestsPerBlock, traffic.blockSeconds],
  "--cache-policy": ({ provenance }) => provenance.cachePolicy,
};

/** Why these runs did not do the same work. */
export function workloadReasons([first, ...others]: readonly Manifest[]): Reason[] {
  const differing = Object.entries(CONTROLLED)
    .filter(([, read]) => first && others.some((other) => !isDeepStrictEqual(read(first), read(other))))
    .map(([name]) => name);
  return reasonsOf([
    [differing.length > 0, "workload-differs", `The runs differ in ${differing.join(", ")}. Run them all alike`],
  ]);
}

const SEQUENCES = /^[1-9]\d{0,9}$/;
const MOST_SEQUENCES = 2 ** 31 - 1;

/** Why a difference could not be the work of these changes, with at most this many requests in flight. */
export function attributionReasons(changes: readonly Treatment[], inFlight: number): Reason[] {
  const [change, ...others] = changes;
  if (change === undefined || others.length > 0) return [];
  const limits =
    change.name === "max_num_seqs" ? [change.baseline, change.candidate].filter((value) => value !== null) : [];
  const readable = limits.every((limit) => SEQUENCES.test(limit) && Number(limit) <= MOST_SEQUENCES);
  return reasonsOf([
    [
      change.name === "enable_chunked_prefill",
      "chunked-prefill-only",
      "vLLM V1 turns chunked prefill on by itself, so that flag alone earns no credit. Test another change",
    ],
    [!readable, "max-num-seqs-unreadable", "max_num_seqs is not a plain whole number above zero. Write it as in 64"],
    [
      readable && limits.some((limit) => Number(limit) > inFlight),
      "max-num-seqs-unexercised",
      `With ${inFlight} in flight, the larger max_num_seqs is never reached. Raise --concurrency to it`,
    ],
  ]);
}

/** One rate that was typed once, or stands in the file, is the price of only one of two machines. */
export function samePriceReasons(baseline: Manifest, candidate: Manifest): Reason[] {
  const [a, b] = [baseline, candidate].map(({ cost, provenance }) =>
    cost.model === "dedicated-hourly" ? { ...cost, accelerator: provenance.accelerator } : undefined,
  );
  const otherGpus = a && b && (a.gpus !== b.gpus || a.accelerator !== b.accelerator);
  return reasonsOf([
    [
      Boolean(otherGpus) && Number(a?.hourlyUsd) === Number(b?.hourlyUsd),
      "same-price",
      "The GPUs differ and their hourly price does not. Give each side its own, or use --per-gpu-hourly-price",
    ],
  ]);
}
