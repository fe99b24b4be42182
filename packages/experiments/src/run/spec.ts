import type { LoadPlan, Workers } from "@throttle/loadgen";
import { toDecimal } from "@throttle/pricing";
import type { CostModel, Manifest, Provenance, Slo } from "../evidence/manifest.ts";
import type { RunReport } from "../evidence/run-report.ts";
import { shareableModel } from "../evidence/shareable.ts";
import { asGuidellmSends } from "../guidellm/preview.ts";
import type { Search } from "./find-model.ts";

export interface GuidellmChoice {
  executable: string;
  promptTokens: number;
  tokenizer: string | undefined;
}

/** A run as the user asked for it. */
export interface RunSpec extends Omit<Search, "signal">, Pick<RunReport, "mode" | "label" | "note"> {
  toolVersion: string;
  plan: LoadPlan;
  cost: CostModel;
  slo: Slo;
  provenance: Provenance;
  workers: Workers;
  /** The `--allow-…` flags that it needs and was given. */
  overrides: string[];
  /** GuideLLM sends the load, in place of Throttle's own engine. */
  guidellm?: GuidellmChoice;
}

export function manifestOf(spec: RunSpec, model: string | undefined = spec.model): Manifest {
  const { plan, limits, slo, cost, provenance, overrides } = spec;
  const { workload, loads, maxTokens, stream, ignoreEos, seed, promptCache } = plan;
  const lengths = loads.map(({ block }) => ({ count: null, seconds: null, ...block }));
  const shared = (key: "count" | "seconds"): number | null =>
    lengths.every((length) => length[key] === lengths[0]?.[key]) ? (lengths[0]?.[key] ?? null) : null;
  const manifest: Manifest = {
    tool: { name: "throttle", version: spec.toolVersion },
    model: shareableModel(model),
    request: {
      maxTokens: maxTokens < (workload.longestOutput ?? Infinity) ? maxTokens : null,
      ...{ stream, ignoreEos, timeoutSeconds: spec.target.timeoutMs / 1000 },
    },
    workload: { ...workload.summary, seed, promptCache, clientCache: plan.clientCache !== undefined },
    traffic: {
      loads: loads.map(({ kind, value, maxInFlight }) => ({ kind, value, maxInFlight })),
      blocks: plan.blocks,
      requestsPerBlock: shared("count"),
      blockSeconds: shared("seconds"),
      warmupRequests: plan.warmup,
      counterbalanced: plan.blocks > 1,
    },
    ...{ slo, cost, provenance },
    safety: { limits: { ...limits, maxEstimatedSpend: toDecimal(limits.maxEstimatedSpend) }, overrides },
  };
  return spec.guidellm ? asGuidellmSends(manifest, spec.guidellm) : manifest;
}
