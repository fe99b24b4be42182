import { type GoldenSpec, type RunSpec, setsSlots, type Variant } from "@throttle/experiments";
import * as z from "zod";
import { type Context, kebab } from "../context/context.ts";
import { engineFlag, provenanceFlags } from "../context/provenance-flags.ts";
import { loadFlags } from "../context/run-flags.ts";
import { UsageError } from "../context/usage-error.ts";
import { readCost } from "./read-cost.ts";
import { defaultCount } from "./read-loads.ts";
import { provenanceOf } from "./read-provenance.ts";
import { readSpec } from "./read-spec.ts";
import { readTarget } from "./read-target.ts";

/** As a side's setting, each of these stands for Throttle's flag of that name. Any other name is the engine's. */
const OWN_FLAGS = [
  ...["model", "modelRevision", "serverName", "serverVersion", "imageDigest", "softwareEnvironmentDigest"],
  ...["gpu", "gpus", "gpuFingerprint", "gpuHourlyRate", "perGpuHourlyPrice", "acceleratorBackend"],
  ...["cudaVersion", "driverVersion", "acceleratorRuntimeVersion", "hostOsVersion"],
];
/** These belong to the load, which is the same on both sides. */
const LOAD_FLAGS = /^(url|concurrency|request_rate|blocks|requests_per_block|prompts|(max|input|output)_tokens)$/i;
const USERS = 8;
const SESSION_SECONDS = 5_400;

const settings = z.array(engineFlag).min(1);
const sideFlags = z.object({ baselineConfig: settings, candidateConfig: settings });

export interface Sides {
  spec: GoldenSpec;
  /** Each side's settings as they were typed. */
  configs: Record<Variant, string>;
}

export async function readSides(context: Context): Promise<Sides> {
  const { baselineConfig, candidateConfig } = context.flags(sideFlags);
  const slots = [...baselineConfig, ...candidateConfig].filter(
    ([name, value]) => setsSlots(name) && /^[1-9]\d*$/.test(value),
  );
  const usual = slots.length > 0 ? Math.max(...slots.map(([, value]) => Number(value))) : USERS;
  const { concurrency: named = [usual], blocks = 3, requestsPerBlock } = context.flags(loadFlags);
  // A list in the file is for sweeps.
  const concurrency = named.length > 1 && !context.isGiven("concurrency") ? [usual] : named;
  const loads = concurrency.map((value) => ({
    kind: "closed" as const,
    value,
    maxInFlight: value,
    block: { count: requestsPerBlock ?? defaultCount("benchmark", "closed", value) },
  }));
  const [before, after] = [viewOf(context, "baseline", baselineConfig), viewOf(context, "candidate", candidateConfig)];
  const baseline = await readSpec(before, "benchmark", { shape: { loads, blocks }, mostSeconds: SESSION_SECONDS });
  const candidate: RunSpec = {
    ...baseline,
    model: readTarget(after).model,
    cost: readCost(after),
    provenance: provenanceOf(after.flags(provenanceFlags)),
  };
  const typed = (pairs: [string, string][]): string => pairs.map((pair) => pair.join("=")).join(", ");
  return {
    spec: { baseline, candidate },
    configs: { baseline: typed(baselineConfig), candidate: typed(candidateConfig) },
  };
}

/** The flags, as one side's settings change them. */
function viewOf(context: Context, variant: Variant, pairs: [string, string][]): Context {
  const ownFlag = (name: string): string | undefined =>
    OWN_FLAGS.find((key) => kebab(key) === name.toLowerCase().replaceAll("_", "-"));
  const [ofLoad] = pairs.find(([name]) => LOAD_FLAGS.test(name)) ?? [];
  if (ofLoad)
    throw new UsageError(
      `Both sides get the same load, so ${ofLoad} cannot be the change. If it is a setting of the server, call it server.${ofLoad}.`,
    );
  // The file describes the server as it is, and a side's own setting replaces that.
  const shared = context
    .flags(provenanceFlags)
    .engineFlag.filter(([name]) => context.isGiven("engineFlag") || !new Map(pairs).has(name));
  const [twice] = [...shared, ...pairs].map(([name]) => name).filter((name, at, all) => all.indexOf(name) !== at);
  if (twice) throw new UsageError(`${twice} is set twice, in --${variant}-config or --engine-flag. Leave one out.`);
  const engine = [...shared, ...pairs.filter(([name]) => !ownFlag(name))];
  return context.with({
    ...Object.fromEntries(pairs.flatMap(([name, value]) => (ownFlag(name) ? [[ownFlag(name), value]] : []))),
    engineFlag: engine.map((pair) => pair.join("=")),
  });
}
