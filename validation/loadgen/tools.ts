import { join } from "node:path";
import { AIPERF, GUIDELLM, type Peer, THROTTLE_PRO, TOKENIZER } from "../support/peers.ts";
import { THROTTLE } from "../support/processes.ts";
import { MODEL, PROMPT_TOKENS, type Scenario } from "./scenarios.ts";

export interface Job extends Scenario {
  url: string;
  length: { seconds: number } | { requests: number };
  workers: number;
  profile: string | undefined;
}

export interface Tool {
  name: string;
  peer?: Peer;
  command(job: Job): string[];
  env?: NodeJS.ProcessEnv;
  /** The result file that it writes in its working folder. */
  file: string;
  /** What that file says. */
  read(text: string): { valid: number; failed: number; medianTtftMs: number };
}

/** A list of flags and their values, in which `true` is a flag alone. */
function flags(values: Record<string, string | number | true>): string[] {
  return Object.entries(values).flatMap(([name, value]) =>
    value === true ? [`--${name}`] : [`--${name}`, `${value}`],
  );
}

/** Throttle and throttle-pro take the same flags. */
function benchmark({ url, concurrency, chunks, length }: Job): string[] {
  return [
    "benchmark",
    ...flags({
      ...{ url, model: MODEL, concurrency, "max-tokens": chunks, "warmup-requests": 0, output: "run.json" },
      ...("seconds" in length ? { "block-seconds": length.seconds } : { "requests-per-block": length.requests }),
      ...{ "max-requests": 1e7, "max-total-requested-tokens": 1e9, "max-concurrency": concurrency },
      "allow-unknown-cost": true,
    }),
  ];
}

function secondsOf({ length }: Job): number {
  if ("seconds" in length) return length.seconds;
  throw new Error("The peers are run by time.");
}

const throttle: Tool = {
  name: "Throttle",
  command: (job) => [
    ...[process.execPath, "--import", join(import.meta.dirname, "peak-memory.mjs")],
    ...(job.profile ? ["--cpu-prof", `--cpu-prof-dir=${job.profile}`] : []),
    ...[THROTTLE, ...benchmark(job)],
    ...flags({ blocks: 1, workers: job.workers }),
  ],
  file: "run.json",
  read(text) {
    const [{ requests, ttftMs }] = JSON.parse(text).conditions;
    return { valid: requests.valid, failed: requests.failed, medianTtftMs: ttftMs?.p50 };
  },
};

const throttlePro: Tool = {
  name: `throttle-pro ${THROTTLE_PRO.version}`,
  peer: THROTTLE_PRO,
  command: (job) => [THROTTLE_PRO.executable, ...benchmark(job).with(0, "smoke"), "--blocks", "1"],
  env: { OPENAI_API_KEY: "unused" },
  file: "run.json",
  read(text) {
    const [{ request_counts, metrics }] = JSON.parse(text).conditions;
    return { valid: request_counts.valid, failed: request_counts.invalid, medianTtftMs: metrics?.ttft_ms.p50 };
  },
};

/** One worker, no loader process, no request kept in full, and its optional fast JSON and event loop. */
const guidellm: Tool = {
  name: `GuideLLM ${GUIDELLM.version}`,
  peer: GUIDELLM,
  command: (job) => [
    ...[GUIDELLM.executable, "run", "--disable-console"],
    ...Object.entries({
      backend: { kind: "openai_http", target: job.url, model: MODEL, validate_backend: false, http2: false },
      profile: { kind: "concurrent", streams: job.concurrency },
      constraint: { kind: "max_duration", seconds: secondsOf(job) },
      tokenizer: { kind: "huggingface_auto", model: TOKENIZER },
      data: { kind: "synthetic_text", prompt_tokens: PROMPT_TOKENS, output_tokens: job.chunks },
      "data-loader": { kind: "pytorch", num_workers: 0 },
      metrics: { kind: "generative", sample_size: 0 },
      output: { kind: "json", path: "run.json" },
    }).flatMap(([name, value]) => [`--${name}`, JSON.stringify(value)]),
  ],
  // Python sizes its thread pool by the cores, and with the pool of one core GuideLLM never finishes.
  env: { GUIDELLM__MAX_WORKER_PROCESSES: "1", PYTHON_CPU_COUNT: "4" },
  file: "run.json",
  read(text) {
    const [{ metrics }] = JSON.parse(text).benchmarks;
    const { successful, errored } = metrics.request_totals;
    return { valid: successful, failed: errored, medianTtftMs: metrics.time_to_first_token_ms.successful.median };
  },
};

/** One worker and one record processor, the server's token counts, and no display, scraping or record files. */
const aiperf: Tool = {
  name: `AIPerf ${AIPERF.version}`,
  peer: AIPERF,
  command: (job) => [
    ...[AIPERF.executable, "profile"],
    ...flags({
      ...{ url: job.url, model: MODEL, "endpoint-type": "chat", streaming: true, concurrency: job.concurrency },
      ...{ "benchmark-duration": secondsOf(job), isl: PROMPT_TOKENS, osl: job.chunks, tokenizer: TOKENIZER },
      ...{ "workers-max": 1, "record-processors": 1, "use-server-token-count": true, "export-level": "summary" },
      ...{ ui: "none", "no-gpu-telemetry": true, "no-server-metrics": true, "artifact-dir": "artifacts" },
    }),
  ],
  file: "artifacts/profile_export_aiperf.json",
  read(text) {
    const { request_count, error_request_count, time_to_first_token } = JSON.parse(text);
    return { valid: request_count.avg, failed: error_request_count?.avg ?? 0, medianTtftMs: time_to_first_token.p50 };
  },
};

export const TOOLS = { throttle, guidellm, aiperf, "throttle-pro": throttlePro } satisfies Record<string, Tool>;
