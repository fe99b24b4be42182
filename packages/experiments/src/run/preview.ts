import { type Envelope, envelopeOf, exceededLimits, unsoundPlan } from "@throttle/loadgen";
import type { Nanos } from "@throttle/pricing";
import { mostCost } from "../evidence/cost-model.ts";
import { manifestReasons } from "../evidence/gates.ts";
import type { Manifest } from "../evidence/manifest.ts";
import type { Reason } from "../evidence/run-report.ts";
import { guidellmProblems, guidellmWarnings } from "../guidellm/preview.ts";
import type { NotRun } from "./find-model.ts";
import { manifestOf, type RunSpec } from "./spec.ts";

/** What a run would send, worked out with no network and no key. */
export interface Preview {
  manifest: Manifest;
  envelope: Envelope;
  /** The cost of running until the time limit. */
  mostSpend: Nanos | undefined;
  /** Why it may not be sent. */
  problems: string[];
  /** It has no price, and the user has not said to go on without one. */
  unpriced: boolean;
  warnings: string[];
  /** Why it could not be decision-grade, however it went. */
  reasons: Reason[];
}

/** With fewer rounds than this, the last one, in which the server empties, lowers a block's throughput noticeably. */
const ROUNDS_A_BLOCK = 4;

export const UNPRICED =
  "The run has no price, so its spend cannot be limited. Give --gpu-hourly-rate or a --cost-model, or pass --allow-unknown-cost";

const NAMES_SERVER =
  "A label, note or setting has this run's key or host in it, and a report holds neither. Leave that out";
/** Servers that need no key are given words such as "none". */
const SHORTEST_KEY = 8;

export function namesServer({ target: { url, apiKey = "" }, label, note, provenance }: RunSpec): boolean {
  const kept = [label, note, ...Object.values(provenance), ...Object.values(provenance.engineFlags)].join("\n");
  // A bare name such as "vllm" is a word too.
  const host = url.hostname.includes(".") && !url.hostname.startsWith("127.") ? url.hostname : new URL(url.origin).host;
  return (/[.:]/.test(host) && kept.includes(host)) || (apiKey.length >= SHORTEST_KEY && kept.includes(apiKey));
}

export function refusalOf({ problems, unpriced }: Preview): NotRun | undefined {
  const [problem = unpriced ? UNPRICED : undefined] = problems;
  return problem === undefined ? undefined : { kind: "refused", problem: `${problem}. Nothing was sent.` };
}

/** `runs` is how many times the plan is sent under the one set of limits. */
export function previewRun(spec: RunSpec, runs = 1): Preview {
  const { plan, limits, cost } = spec;
  const one = envelopeOf(plan, limits.maxRequests);
  const envelope = {
    ...one,
    requests: one.requests * runs,
    warmups: one.warmups * runs,
    outputTokens: one.outputTokens * runs,
    leastSeconds: one.leastSeconds * runs,
  };
  const manifest = manifestOf(spec);
  const mostSpend = mostCost(cost, limits.maxElapsedSeconds);
  const short = plan.loads.filter(
    ({ kind, value, block }) =>
      kind === "closed" && value > 1 && "count" in block && block.count < value * ROUNDS_A_BLOCK,
  );
  return {
    ...{ manifest, envelope, mostSpend },
    problems: [
      namesServer(spec) ? NAMES_SERVER : [],
      unsoundPlan(plan) ?? [],
      exceededLimits(envelope, mostSpend, limits),
      guidellmProblems(spec),
    ].flat(),
    unpriced: cost.model === "unknown" && !spec.overrides.includes("allow-unknown-cost"),
    warnings: [
      ...(spec.mode === "benchmark" && short.length > 0
        ? [
            `at concurrency ${short.map(({ value }) => value).join(", ")} the server spends much of each block emptying, which overstates its cost. Raise --requests-per-block.`,
          ]
        : []),
      ...guidellmWarnings(spec),
    ],
    reasons: manifestReasons(manifest),
  };
}
