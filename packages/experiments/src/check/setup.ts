import type { Check } from "./check.ts";

export interface Difference {
  name: string;
  before: string | undefined;
  now: string | undefined;
}

const RATE = "gpu-hourly-rate";
/** A server works these out from the memory that it finds free, so they move a little at every start. */
const MEMORY_SIZES = /(num_[gc]pu_blocks|kv_cache_(size_tokens|max_concurrency)|max_total_num_tokens)$/;

const WORKLOAD_NAMES: Record<keyof Check["workload"], string> = {
  promptsSha256: "prompts",
  promptCache: "--warm-cache",
  concurrency: "--concurrency",
  requestsPerBlock: "requests a block",
  maxTokens: "--max-tokens",
};

/** Everything that Throttle can see of a check's configuration, by name. */
export function fingerprintOf(check: Check): Map<string, string> {
  const { model, label, gpus, gpuHourlyRateUsd, server, metrics, config } = check;
  const fingerprint = new Map<string, string>();
  const add = (prefix: string, values: object): void => {
    for (const [name, value] of Object.entries(values))
      if (value !== undefined) fingerprint.set(prefix + name, String(value));
  };
  add("", { model, label, gpus, [RATE]: gpuHourlyRateUsd });
  add("server.", server);
  add("metrics.", metrics?.settings ?? {});
  add("config.", config);
  return fingerprint;
}

export function differences(baseline: Check, check: Check): Difference[] {
  const [before, now] = [fingerprintOf(baseline), fingerprintOf(check)];
  // Metrics that were read only once say nothing of what changed, and there are dozens.
  const bothRead = Boolean(baseline.metrics && check.metrics);
  return [...new Set([...before.keys(), ...now.keys()])]
    .filter((name) => bothRead || !name.startsWith("metrics."))
    .map((name) => ({ name, before: before.get(name), now: now.get(name) }))
    .filter((change) => change.before !== change.now);
}

/** Equal for two checks of one configuration. The rate is typed and moves no token, so it is no part of this. */
export function setupOf(check: Check): string {
  const rough = (value: string): string => (Number(value) > 0 ? Math.log(Number(value)).toFixed(1) : value);
  return JSON.stringify(
    [...fingerprintOf(check)]
      .filter(([name]) => name !== RATE)
      .map(([name, value]) => [name, MEMORY_SIZES.test(name) ? rough(value) : value])
      .sort(),
  );
}

/** The flags that make two checks' loads differ. */
export function workloadDifferences(a: Check, b: Check): string[] {
  const keys = Object.keys(WORKLOAD_NAMES) as (keyof Check["workload"])[];
  const shown = (key: keyof Check["workload"]): string =>
    WORKLOAD_NAMES[key] + (typeof a.workload[key] === "number" ? ` ${a.workload[key]} to ${b.workload[key]}` : "");
  return keys.filter((key) => a.workload[key] !== b.workload[key]).map(shown);
}
