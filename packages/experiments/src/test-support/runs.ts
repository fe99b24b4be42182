import { assembleReport } from "../evidence/assemble.ts";
import { NO_PROVENANCE, POSITIONS } from "../evidence/manifest.ts";

/** Provenance that passes every gate. */
export const PINNED = {
  ...NO_PROVENANCE,
  cachePolicy: "disabled",
  modelRevision: "a".repeat(40),
  imageDigest: `sha256:${"b".repeat(64)}`,
  accelerator: "A100",
  acceleratorFingerprintSha256: "c".repeat(64),
  cudaVersion: "12.8",
  driverVersion: "550",
  serverName: "vllm",
  serverVersion: "0.16.0",
  engineFlagsProvenance: "runtime_verified",
  evidenceSource: "live_inference",
};

const latency = (p50) => ({
  count: 67,
  mean: p50,
  p50,
  p90: p50 * 1.2,
  p95: p50 * 1.3,
  p99: p50 * 1.5,
  intervals: null,
});

/**
 * A sound, pinned benchmark at $3.60 an hour. `rates` are its blocks' output tokens a second, at concurrency 8; `loads`
 * gives several as `{ "closed:1": rates, "poisson:2": rates }`. `block` and each part of the manifest are merged in.
 */
export function runOf({
  rates = [990, 1000, 1010],
  loads = { "closed:8": rates },
  requests = 67,
  answerTokens = 100,
  minute = 0,
  block = {},
  model = "m",
  cost = { model: "dedicated-hourly", gpus: 1, hourlyUsd: "3.60" },
  request = {},
  workload = {},
  slo = {},
  provenance = {},
  ...facts
} = {}) {
  const conditions = Object.entries(loads).map(([id, blockRates], order, all) => {
    const [kind, value] = [id.split(":")[0], Number(id.split(":")[1])];
    const latencies = (rate) => {
      const e2e = ((kind === "closed" ? value : 1) * answerTokens * 1000) / rate;
      const [ttftMs, tpotMs] = [latency(e2e / 10), latency(e2e / answerTokens)];
      return { e2eMs: latency(e2e), ttftMs, firstAnswerMs: ttftMs, tpotMs, chunkGapMs: tpotMs };
    };
    const openLoop =
      kind === "closed" ? null : { targetRate: value, achievedRate: value, schedulerLagMs: null, backpressured: 0 };
    const blocks = blockRates.map((rate, index) => ({
      ...{ index, position: index * all.length + order, valid: true, seconds: (requests * answerTokens) / rate },
      ...{ inputTokens: requests * 50, cachedInputTokens: null, outputTokens: requests * answerTokens },
      ...{ peakInFlight: Math.ceil(value), openLoop, repetition: 0.05, clientBusy: 0.1, clientBound: false },
      ...latencies(rate),
      ...block,
      requests: {
        ...{ sent: requests, valid: requests, failed: 0, cancelled: 0, cacheHits: 0, withinSlo: null },
        ...{ errors: {}, finishReasons: { stop: requests }, ...block.requests },
      },
    }));
    const load = { kind, value, maxInFlight: kind === "closed" ? value : 64 };
    return { load, openLoop, ...latencies(blockRates[0]), blocks };
  });
  const blocks = conditions.flatMap((condition) => condition.blocks);
  const total = (read) => blocks.reduce((sum, each) => sum + read(each), 0);
  const seconds = total((each) => each.seconds);
  const start = Date.UTC(2027, 0, 1, 0, minute);
  return assembleReport({
    ...{ mode: "benchmark", label: null, note: null, simulated: false, status: "complete", stopReason: null },
    startedAt: new Date(start).toISOString(),
    endedAt: new Date(start + seconds * 1000).toISOString(),
    manifest: {
      ...{ tool: { name: "throttle", version: "0.0.0" }, model, cost, safety: null },
      request: { maxTokens: 2048, stream: true, ignoreEos: false, timeoutSeconds: 120, ...request },
      workload: {
        ...{ kind: "built-in", sha256: "d".repeat(64), size: 8, settings: {}, seed: 42, promptCache: "cold" },
        ...{ warmupSha256: "e".repeat(64), warmupsDisjoint: true, clientCache: false, ...workload },
      },
      traffic: {
        ...{ loads: conditions.map(({ load }) => load), blocks: conditions[0].blocks.length, counterbalanced: true },
        ...{ requestsPerBlock: requests, blockSeconds: null, warmupRequests: 0 },
      },
      slo: { e2eP95Ms: null, ttftP95Ms: null, ...slo },
      provenance: { ...PINNED, ...provenance },
    },
    totals: {
      ...{ exact: true, seconds, warmups: 0, cancelled: 0, requestedOutputTokens: null, errors: {} },
      requests: total((each) => each.requests.sent),
      failed: total((each) => each.requests.failed),
    },
    conditions,
    ...facts,
  });
}

/** Three blocks around a rate. */
export const around = (rate) => [rate * 0.99, rate, rate * 1.01];

/** B1 to C3 at these rates, with max_num_seqs 1 against 8. `options(position)` adds to `runOf`'s. */
export function goldenRuns(rates = [500, 1000, 505, 1010, 495, 990], options = () => ({})) {
  return POSITIONS.map((sequencePosition, step) => {
    const { provenance, ...rest } = options(sequencePosition) ?? {};
    const [variant, max_num_seqs] = step % 2 ? ["candidate", "8"] : ["baseline", "1"];
    return runOf({
      rates: around(rates[step]),
      minute: step * 10,
      provenance: { variant, sequencePosition, engineFlags: { max_num_seqs }, ...provenance },
      ...rest,
    });
  });
}
