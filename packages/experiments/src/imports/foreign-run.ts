import { sum } from "@throttle/stats";
import type { RunRecord } from "../evidence/assemble.ts";
import type { Latencies } from "../evidence/condition.ts";
import { type Manifest, NO_PROVENANCE } from "../evidence/manifest.ts";
import type { Condition } from "../evidence/run-report.ts";
import { isShareable, shareableModel } from "../evidence/shareable.ts";

/** One load of a tool that does not repeat it. */
export interface ForeignLoad {
  load: Condition["load"];
  seconds: number;
  valid: number;
  failed: number;
  /** Still in flight when the tool's time ran out. */
  cancelled: number;
  inputTokens: number;
  outputTokens: number;
  latencies: Latencies;
}

interface ForeignRun extends Pick<RunRecord, "label" | "startedAt" | "endedAt">, Pick<Manifest, "tool" | "model"> {
  settings: Record<string, number>;
  stream: boolean;
  loads: readonly ForeignLoad[];
}

/** Each load becomes a condition of one block, which has no interval. What the file does not say is null. */
export function foreignRecord({ tool, model, settings, stream, loads, ...facts }: ForeignRun): RunRecord {
  const total = (read: (load: ForeignLoad) => number): number => sum(loads.map(read));
  const sent = ({ valid, failed, cancelled }: ForeignLoad): number => valid + failed + cancelled;
  return {
    ...{ mode: "benchmark", note: null, simulated: false, status: "complete", stopReason: null },
    ...facts,
    label: isShareable(facts.label ?? "") ? facts.label : null,
    manifest: {
      tool,
      model: shareableModel(model),
      request: { maxTokens: null, stream, ignoreEos: null, timeoutSeconds: null },
      workload: {
        ...{ kind: tool.name, sha256: null, size: null, settings, seed: null },
        ...{ warmupSha256: null, warmupsDisjoint: null, promptCache: null, clientCache: false },
      },
      traffic: {
        ...{ loads: loads.map(({ load }) => load), blocks: 1, counterbalanced: false },
        ...{ requestsPerBlock: null, blockSeconds: null, warmupRequests: null },
      },
      slo: { e2eP95Ms: null, ttftP95Ms: null },
      cost: { model: "unknown" },
      provenance: NO_PROVENANCE,
      safety: null,
    },
    totals: {
      ...{ exact: true, warmups: 0, requestedOutputTokens: null, errors: {} },
      seconds: total(({ seconds }) => seconds),
      requests: total(sent),
      failed: total(({ failed }) => failed),
      cancelled: total(({ cancelled }) => cancelled),
    },
    conditions: loads.map((each, position) => {
      const { load, seconds, valid, failed, cancelled, inputTokens, outputTokens, latencies } = each;
      const tallies = { cacheHits: 0, withinSlo: null, errors: {}, finishReasons: {} };
      const block = {
        ...{ index: 0, position, valid: failed === 0, seconds, inputTokens, outputTokens, ...latencies },
        ...{
          cachedInputTokens: null,
          peakInFlight: null,
          openLoop: null,
          repetition: null,
          clientBusy: null,
          clientBound: false,
        },
        requests: { sent: sent(each), valid, failed, cancelled, ...tallies },
      };
      return { load, ...latencies, openLoop: null, blocks: [block] };
    }),
  };
}

export function closedLoad(users: number): Condition["load"] {
  return { kind: "closed", value: users, maxInFlight: users };
}
