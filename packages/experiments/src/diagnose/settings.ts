import type { Engine } from "./engine.ts";
import type { Cause } from "./finding.ts";

/** A change to try, as the engine's own command line or environment spells it. */
export interface Setting {
  engine: Engine;
  cause: Cause;
  change: string;
  why: string;
}

type Row = readonly [change: string, why: string];

const SLOTS = "room in the batch for every request";
const GRAPHS = "CUDA graphs cut the cost of launching a step";
const WEIGHTS = "less arithmetic on GPUs with FP8; check the answers";
const FOUR_BITS = "less work for each token; check the answers";
const PREFIXES = "a prefix that prompts share is computed once";
const MORE_KV = "more of the GPU's memory for the KV cache";
const SMALLER_KV = "about twice the tokens in the same memory; check the answers";
const OVERLAP = "schedules the next step while this one runs";
const FEWER_CHUNKS = "fewer chunks for the host to send";
const FRONT_ENDS = "more processes to tokenize and reply";
const ON_GPU = "every layer on the GPU, if they fit";

/** The likeliest first. `{n}` is the number of requests that were in flight. */
const TABLE: Record<Engine, Record<Cause, readonly Row[]>> = {
  vllm: {
    slots: [
      ["--max-num-seqs {n}", SLOTS],
      ["remove --enforce-eager", GRAPHS],
    ],
    "host-jitter": [
      ["--async-scheduling", OVERLAP],
      ["remove --enforce-eager", GRAPHS],
      ["--stream-interval 4", FEWER_CHUNKS],
    ],
    "front-end": [["--api-server-count 4", FRONT_ENDS]],
    arithmetic: [
      ["--quantization fp8", WEIGHTS],
      ["--enable-prefix-caching", PREFIXES],
      ["raise --max-num-batched-tokens", "long prompts are prefilled in fewer steps"],
    ],
    "kv-cache": [
      ["--gpu-memory-utilization 0.95", MORE_KV],
      ["--kv-cache-dtype fp8", SMALLER_KV],
      ["lower --max-num-seqs", "a request waits instead of being evicted and computed again"],
    ],
  },
  sglang: {
    slots: [
      ["--max-running-requests {n}", SLOTS],
      ["remove --disable-decode-cuda-graph", `${GRAPHS}; older releases call it --disable-cuda-graph`],
    ],
    "host-jitter": [
      ["remove --disable-overlap-schedule", OVERLAP],
      ["--stream-interval 4", FEWER_CHUNKS],
    ],
    "front-end": [["--tokenizer-worker-num 4", FRONT_ENDS]],
    arithmetic: [
      ["--quantization fp8", WEIGHTS],
      ["remove --disable-radix-cache", PREFIXES],
      ["raise --chunked-prefill-size", "long prompts are prefilled in fewer steps"],
    ],
    "kv-cache": [
      ["raise --mem-fraction-static", MORE_KV],
      ["--kv-cache-dtype fp8_e4m3", SMALLER_KV],
      ["--schedule-conservativeness 1.3", "a request waits instead of being retracted and computed again"],
    ],
  },
  "llama.cpp": {
    slots: [["--parallel {n}", `${SLOTS}; raise --ctx-size in step, since the slots share it`]],
    "host-jitter": [
      ["lower --threads", "a step waits for its slowest thread, so use only cores that are free"],
      ["--prio 2", "other processes interrupt it less"],
    ],
    "front-end": [["raise --threads-http", "more threads to tokenize and reply"]],
    arithmetic: [
      ["--n-gpu-layers all", ON_GPU],
      ["--model with a Q4_K_M file", FOUR_BITS],
      ["--flash-attn on", "cheaper attention on long contexts"],
      ["raise --threads", "on a CPU, up to its physical cores"],
    ],
    "kv-cache": [
      ["raise --ctx-size", "a larger KV cache"],
      ["--cache-type-k q8_0 --cache-type-v q8_0", SMALLER_KV],
    ],
  },
  lmdeploy: {
    slots: [
      ["--max-batch-size {n}", SLOTS],
      ["remove --eager-mode", `${GRAPHS} (PyTorch engine)`],
    ],
    "host-jitter": [
      ["--backend turbomind", "its scheduler is in C++"],
      ["remove --async 0", OVERLAP],
    ],
    "front-end": [["raise --max-concurrent-requests", "if it is set, requests wait for it before the engine"]],
    arithmetic: [
      ["--model-format fp8, with FP8 weights", WEIGHTS],
      ["--enable-prefix-caching", PREFIXES],
    ],
    "kv-cache": [
      ["--cache-max-entry-count 0.9", MORE_KV],
      ["--quant-policy 8", SMALLER_KV],
    ],
  },
  ollama: {
    slots: [["OLLAMA_NUM_PARALLEL={n}", `${SLOTS}; each slot takes a context's worth of memory`]],
    "host-jitter": [["lower PARAMETER num_thread", "in the Modelfile; use only cores that are free"]],
    "front-end": [["OLLAMA_KEEP_ALIVE=-1", "the model is never loaded again"]],
    arithmetic: [
      ["lower OLLAMA_CONTEXT_LENGTH", 'if "ollama ps" shows part of the model on the CPU'],
      ["a q4_K_M tag of the model", FOUR_BITS],
      ["OLLAMA_FLASH_ATTENTION=1", "cheaper attention on long contexts"],
    ],
    "kv-cache": [["OLLAMA_KV_CACHE_TYPE=q8_0", `${SMALLER_KV}; needs flash attention`]],
  },
};

/** With no engine known, it gives each engine's likeliest. */
export function settingsFor(causes: readonly Cause[], engine: Engine | undefined, inFlight: number): Setting[] {
  const engines = engine ? [engine] : (Object.keys(TABLE) as Engine[]);
  const all = causes.flatMap((cause) =>
    engines.flatMap((each) =>
      TABLE[each][cause]
        .slice(0, engine ? undefined : 1)
        .map(([change, why]) => ({ engine: each, cause, change: change.replace("{n}", String(inFlight)), why })),
    ),
  );
  return all.filter(
    (one, at) => at === all.findIndex((other) => other.engine === one.engine && other.change === one.change),
  );
}
