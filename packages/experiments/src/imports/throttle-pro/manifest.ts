import type { CostModel, Manifest } from "../../evidence/manifest.ts";
import { shareableModel } from "../../evidence/shareable.ts";
import type { ProReport } from "./schema.ts";

export function manifestOf({ manifest }: ProReport): Manifest {
  const { tool, engine, model, runtime, workload, request, traffic, provenance, cost } = manifest;
  return {
    tool: { name: "throttle-pro", version: tool.version },
    model: shareableModel(model.id),
    request: {
      maxTokens: request.max_tokens,
      stream: request.stream,
      ignoreEos: false,
      timeoutSeconds: request.timeout_seconds,
    },
    workload: {
      kind: "prompts",
      sha256: workload.measured_sha256,
      size: workload.measured_prompt_count,
      settings: {},
      warmupSha256: workload.warmup_sha256,
      warmupsDisjoint: workload.warmup_prompts_disjoint,
      seed: workload.seed,
      // It resends its prompts unchanged.
      promptCache: "warm",
      clientCache: false,
    },
    traffic: {
      loads: traffic.conditions,
      blocks: traffic.blocks,
      requestsPerBlock: traffic.requests_per_block,
      blockSeconds: traffic.block_duration_seconds,
      warmupRequests: traffic.warmup_requests_per_condition,
      counterbalanced: false,
    },
    slo: { e2eP95Ms: traffic.p95_slo_ms, ttftP95Ms: traffic.ttft_slo_ms },
    cost: costModelOf(cost),
    provenance: {
      cachePolicy: workload.cache_policy,
      modelRevision: model.immutable_revision,
      imageDigest: runtime.image_digest,
      softwareEnvironmentDigest: runtime.software_environment_digest,
      accelerator: runtime.gpu,
      acceleratorBackend: runtime.accelerator_backend,
      // When none was given, it holds the hash of "unknown".
      acceleratorFingerprintSha256: runtime.gpu_fingerprint_supplied ? runtime.gpu_fingerprint_sha256 : null,
      acceleratorRuntimeVersion: runtime.accelerator_runtime_version,
      cudaVersion: runtime.cuda_version,
      driverVersion: runtime.driver_version,
      hostOsVersion: runtime.host_os_version,
      serverName: null,
      serverVersion: engine.server_version,
      engineFlags: engine.effective_flags,
      engineFlagsProvenance: engine.effective_flags_provenance,
      evidenceSource: provenance.evidence_source,
      variant: provenance.variant,
      sequencePosition: provenance.sequence_position,
    },
    safety: null,
  };
}

function costModelOf(cost: ProReport["manifest"]["cost"]): CostModel {
  switch (cost.kind) {
    case "dedicated_hourly":
      return { model: "dedicated-hourly", gpus: cost.gpu_count, hourlyUsd: cost.total_hourly_rate };
    case "serverless_active_seconds":
      return {
        model: "serverless-active-seconds",
        activeSecondUsd: cost.active_second_rate,
        maxActiveWorkers: cost.max_active_workers,
        billedActiveSeconds: cost.billed_active_seconds,
      };
    case "user_supplied":
      return { model: "user-supplied", totalUsd: cost.user_supplied_total };
    case "unknown":
      return { model: "unknown" };
  }
}
