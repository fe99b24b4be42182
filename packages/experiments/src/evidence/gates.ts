import { allowedLagMs } from "@throttle/loadgen";
import { sum } from "@throttle/stats";
import type { Manifest } from "./manifest.ts";
import type { BlockReport, Condition, Reason } from "./run-report.ts";

export const MIN_BLOCKS = 3;
export const MIN_REQUESTS = 200;
export const MIN_SECONDS = 60;
/** How far output tokens may differ before two costs are of different work. */
export const TOKEN_TOLERANCE = 0.05;
const RATE_TOLERANCE = 0.05;
const MOST_DRAIN = 0.1;

/** A gate that is not passed when its first item is true. */
export type Gate = readonly [failed: boolean, code: string, message: string];

export function reasonsOf(gates: readonly Gate[]): Reason[] {
  return gates.filter(([failed]) => failed).map(([, code, message]) => ({ code, message }));
}

/** Each code once, in the order first seen. */
export function distinct(reasons: readonly Reason[]): Reason[] {
  return reasons.filter((reason, index) => reasons.findIndex(({ code }) => code === reason.code) === index);
}

/** Why one load's figures cannot support a decision. */
export function conditionReasons(
  condition: Pick<Condition, "load" | "valid" | "blocks" | "requests" | "seconds">,
): Reason[] {
  const { load, valid, blocks, requests, seconds } = condition;
  if (!valid) {
    const allCached = blocks.some((block) => block.valid && block.requests.sent === 0 && block.requests.cacheHits > 0);
    return reasonsOf([
      [
        allCached,
        "all-cached",
        "The cache took every request of a block, so there was nothing to time. Give more --prompts",
      ],
      [requests.failed > 0, "invalid-responses", "Some replies were not valid. Mend the server, and run again"],
      [
        requests.failed === 0 && !allCached,
        "incomplete",
        "The run ended before every block was done. Run it to its end",
      ],
    ]);
  }
  const clientBound = blocks.some((block) => block.clientBound);
  return reasonsOf([
    [
      clientBound,
      "client-bound",
      "The load generator was the bottleneck, not the server. Give it idle cores, or lower the load",
    ],
    [blocks.length < MIN_BLOCKS, "too-few-blocks", `An interval needs ${MIN_BLOCKS} blocks. Raise --blocks`],
    [
      requests.valid < MIN_REQUESTS && seconds < MIN_SECONDS,
      "too-short",
      `A load needs ${MIN_REQUESTS} requests or ${MIN_SECONDS} s. Raise --requests-per-block or --block-seconds`,
    ],
    [
      load.kind === "closed" && blocks.some(({ peakInFlight }) => (peakInFlight ?? 0) < load.value),
      "concurrency-not-reached",
      "A block was not seen to reach its concurrency. Raise --requests-per-block",
    ],
    [
      !clientBound && blocks.some(missedSchedule),
      "rate-not-kept",
      "Arrivals left late, waiting for a place in flight. Lower the rate, or raise --open-loop-max-in-flight",
    ],
  ]);
}

function missedSchedule({ openLoop }: BlockReport): boolean {
  if (openLoop === null) return false;
  const { targetRate, achievedRate, schedulerLagMs } = openLoop;
  return (
    Math.abs(achievedRate / targetRate - 1) > RATE_TOLERANCE || (schedulerLagMs?.p95 ?? 0) > allowedLagMs(targetRate)
  );
}

/** An open loop's block goes on until its last answer ends, and that time is billed though nothing arrives in it. */
export function drainShare({ blocks, seconds }: Pick<Condition, "blocks" | "seconds">): number {
  const windows = blocks.map(
    ({ openLoop }) => (openLoop?.schedulerLagMs?.count ?? Number.NaN) / (openLoop?.targetRate ?? 1),
  );
  return 1 - sum(windows) / seconds || 0;
}

export function drainReasons(condition: Condition): Reason[] {
  const share = drainShare(condition);
  return reasonsOf([
    [
      share > MOST_DRAIN,
      "long-drain",
      `${Math.round(share * 100)}% of the time passed after the last arrivals, so this is not the cost of keeping that rate up. Lengthen the blocks or, if the server fell behind, lower the rate`,
    ],
  ]);
}

/** 67 answers of one length, 8 at a time, take as long as 72 would. */
export function lastRoundLoss({ load, requests, blocks }: Condition): number {
  const count = requests.valid / blocks.length;
  return load.kind === "closed" ? (Math.ceil(count / load.value) * load.value) / count : 1;
}

/** Tools whose own checks of each reply are as strict as Throttle's. */
export function isStrictTool({ name }: Manifest["tool"]): boolean {
  return name === "throttle" || name === "throttle-pro";
}

export function nativeGate(tool: Manifest["tool"]): Gate {
  return [
    !isStrictTool(tool),
    "not-native",
    'Another tool sent the load, and cannot prove each reply valid. Confirm it with "throttle benchmark --backend native"',
  ];
}

const DIGEST = /^sha256:[0-9a-f]{64}$/;

/** Why a run's set-up cannot be pinned down, however good its statistics. */
export function manifestReasons({ tool, request, workload, provenance }: Manifest): Reason[] {
  const { acceleratorBackend, imageDigest, softwareEnvironmentDigest } = provenance;
  const cuda = acceleratorBackend === "cuda";
  const versions = {
    "--server-version": provenance.serverVersion,
    ...(cuda
      ? { "--cuda-version": provenance.cudaVersion, "--driver-version": provenance.driverVersion }
      : {
          "--accelerator-runtime-version": provenance.acceleratorRuntimeVersion,
          "--host-os-version": provenance.hostOsVersion,
        }),
  };
  const missing = Object.entries(versions).flatMap(([flag, version]) => (version === null ? [flag] : []));
  const pins = cuda ? [imageDigest] : [imageDigest, softwareEnvironmentDigest];
  return reasonsOf([
    nativeGate(tool),
    [!request.stream, "not-streamed", "Replies were not streamed. Leave out --no-stream"],
    [workload.clientCache, "client-cache", "The load generator answered some prompts itself. Leave out --enable-cache"],
    [
      workload.warmupsDisjoint === false,
      "warmups-overlap",
      "A warm-up prompt is also measured. Give other --warmup-prompts",
    ],
    [
      provenance.evidenceSource !== "live_inference",
      "not-live",
      "The server is not declared real. Pass --evidence-source live_inference",
    ],
    [
      provenance.cachePolicy === "unknown",
      "cache-policy-unknown",
      "The server's prefix cache is not declared. Pass --cache-policy",
    ],
    [
      !/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(provenance.modelRevision ?? ""),
      "model-not-pinned",
      "The model is not pinned. Pass --model-revision with 40 or 64 hex digits",
    ],
    [
      !pins.some((pin) => DIGEST.test(pin ?? "")),
      "software-not-pinned",
      `The software is not pinned. Pass ${cuda ? "--image-digest" : "--software-environment-digest"} with sha256: and 64 hex digits`,
    ],
    [
      provenance.accelerator === null || provenance.acceleratorFingerprintSha256 === null,
      "hardware-not-pinned",
      "The hardware is not named. Pass --gpu and --gpu-fingerprint",
    ],
    [missing.length > 0, "versions-missing", `Versions are missing. Pass ${missing.join(", ")}`],
    [
      provenance.engineFlagsProvenance !== "runtime_verified",
      "flags-not-verified",
      "The engine's flags are not verified. Check them on the running server, and pass --engine-flags-provenance runtime_verified",
    ],
  ]);
}
