export const ENGINES = ["vllm", "sglang", "llama.cpp", "lmdeploy", "ollama"] as const;
export type Engine = (typeof ENGINES)[number];

/** By `owned_by` in `/v1/models`, or the name that a user gives. Ollama's own models are owned by "library". */
const NAMED = new Map<string, Engine>([
  ...ENGINES.map((engine): [string, Engine] => [engine, engine]),
  ["llamacpp", "llama.cpp"],
  ["llama-cpp", "llama.cpp"],
  ["library", "ollama"],
]);

export function engineNamed(name: string | null | undefined): Engine | undefined {
  return NAMED.get(name?.toLowerCase() ?? "");
}

/** These admit a request whenever a slot is free. The others also wait for room in the KV cache. */
export function admitsBySlot(engine: Engine | undefined): boolean {
  return engine === "llama.cpp" || engine === "ollama";
}
