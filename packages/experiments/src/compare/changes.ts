import type { Manifest } from "../evidence/manifest.ts";

/** One thing that differs between two servers. */
export interface Treatment {
  kind: "engine-flag" | "model" | "server" | "hardware" | "platform";
  /** The flag's name, or else the kind. */
  name: string;
  baseline: string | null;
  candidate: string | null;
}

type Facts = (manifest: Manifest) => (string | null)[];

/** Facts that move together are one change: a new release has a new image, and a new model a new revision. */
const FACTS: Record<Exclude<Treatment["kind"], "engine-flag">, Facts> = {
  model: ({ model, provenance }) => [model, provenance.modelRevision],
  server: ({ provenance: p }) => [p.serverName, p.serverVersion, p.imageDigest, p.softwareEnvironmentDigest],
  hardware: ({ provenance: p, cost }) => [
    cost.model === "dedicated-hourly" && cost.gpus > 1 ? `${cost.gpus} GPUs` : "1 GPU",
    p.accelerator,
    p.acceleratorBackend,
    p.acceleratorFingerprintSha256,
  ],
  platform: ({ provenance: p }) => [p.cudaVersion, p.driverVersion, p.acceleratorRuntimeVersion, p.hostOsVersion],
};

/** These say how the GPUs are used, and must change when their number does. */
const SPREADS_OVER_GPUS = /^(tensor|pipeline|data)_parallel_size$/;

/** Whether an engine's flag says how many requests it serves at once, in vLLM, SGLang, llama.cpp or Ollama. */
export function setsSlots(flag: string): boolean {
  return /^(max_num_seqs|max_running_requests|parallel|np|ollama_num_parallel)$/i.test(flag);
}

/** What the operator declared differently for the two servers. */
export function changesBetween(baseline: Manifest, candidate: Manifest): Treatment[] {
  const declared = (Object.keys(FACTS) as (keyof typeof FACTS)[]).flatMap((kind): Treatment[] => {
    const [before, after] = [FACTS[kind](baseline), FACTS[kind](candidate)];
    const differs = (_: unknown, index: number): boolean => before[index] !== after[index];
    const told = (facts: (string | null)[]): string | null =>
      facts.filter(differs).filter(Boolean).join(" ").replace(LONG_HASH, "$1") || null;
    return before.some(differs) ? [{ kind, name: kind, baseline: told(before), candidate: told(after) }] : [];
  });
  const has = (kind: Treatment["kind"]): boolean => declared.some((change) => change.kind === kind);
  const [before, after] = [flagsOf(baseline), flagsOf(candidate)];
  const flags = [...new Set([...before.keys(), ...after.keys()])]
    .filter((name) => before.get(name) !== after.get(name) && !(has("hardware") && SPREADS_OVER_GPUS.test(name)))
    .map(
      (name): Treatment => ({
        kind: "engine-flag",
        name,
        baseline: before.get(name) ?? null,
        candidate: after.get(name) ?? null,
      }),
    );
  // Another image or another machine brings its own CUDA, driver and OS.
  return [...flags, ...declared.filter(({ kind }) => kind !== "platform" || !(has("server") || has("hardware")))];
}

const LONG_HASH = /\b([0-9a-f]{12})[0-9a-f]{28,}/g;

/** An engine takes `--max-num-seqs` and reports `max_num_seqs`. */
function flagsOf({ provenance }: Manifest): Map<string, string> {
  return new Map(
    Object.entries(provenance.engineFlags).map(([name, value]) => [
      name.toLowerCase().replace(/^-+/, "").replaceAll("-", "_"),
      value,
    ]),
  );
}
