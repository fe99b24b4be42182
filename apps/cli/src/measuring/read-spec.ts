import type { RunSpec } from "@throttle/experiments";
import { type LoadPlan, syntheticWorkload, type Workload } from "@throttle/loadgen";
import { version } from "../../package.json";
import type { Context } from "../context/context.ts";
import { nameFlags, provenanceFlags } from "../context/provenance-flags.ts";
import { backendFlags, clientCacheFlags, loadFlags, priceFlags } from "../context/run-flags.ts";
import { UsageError } from "../context/usage-error.ts";
import { SOURCE_FLAGS } from "../program/workload-flags.ts";
import { warnOfIdleFlags } from "./idle-flags.ts";
import { readCost } from "./read-cost.ts";
import { readArrivals, readSweep, type Shape } from "./read-loads.ts";
import { provenanceOf } from "./read-provenance.ts";
import { readLimits, readTarget } from "./read-target.ts";
import { readWorkload } from "./read-workload.ts";

const MAX_TOKENS = 128;
const MEASURE_LENGTHS = { inputTokens: 200, outputTokens: 150 };

/** The run that the flags ask for. It reads files, and no key. */
export async function readSpec(
  context: Context,
  mode: RunSpec["mode"],
  { shape, mostSeconds = mode === "smoke" ? 120 : 900 }: { shape?: Shape; mostSeconds?: number } = {},
): Promise<RunSpec> {
  const { overrides, ...where } = readTarget(context);
  const flags = context.flags(loadFlags);
  const limits = readLimits(context, mostSeconds);
  const cost = readCost(context);
  const provenance = provenanceOf(context.flags(provenanceFlags));
  const { label = null, note = null } = context.flags(nameFlags);
  const { stream = true, seed, workers, p95SloMs = null, ttftSloMs = null } = flags;
  if (ttftSloMs !== null && !stream)
    throw new UsageError("A first token cannot be seen with --no-stream. Leave out that or --ttft-slo-ms.");
  if (cost.model === "unknown" && context.flags(priceFlags).allowUnknownCost) overrides.push("allow-unknown-cost");
  const guidellm = readGuidellm(context);
  if (guidellm && context.flags(backendFlags).allowGuidellmValidationGaps)
    overrides.push("allow-guidellm-validation-gaps");

  const otherwise = mode === "measure" ? (): Workload => syntheticWorkload(MEASURE_LENGTHS) : undefined;
  const workload = await readWorkload(context, { otherwise });
  const clientCache = readClientCache(context);
  const warm = flags.warmCache || clientCache || ["warm", "representative"].includes(provenance.cachePolicy);
  if (warm && provenance.cachePolicy === "cold")
    throw new UsageError(
      "--cache-policy cold does not go with repeated prompts. Leave out --warm-cache and --enable-cache.",
    );
  const { longestOutput } = workload;
  const plan: LoadPlan = {
    ...(shape ??
      (mode === "measure"
        ? readArrivals(context, limits.maxConcurrency)
        : readSweep(context, mode, workload, limits.maxConcurrency))),
    ...{ workload, stream, seed, clientCache },
    warmup: flags.warmupRequests ?? (mode === "smoke" ? 1 : 3),
    // A cap in the file is for prompts, and would silently shorten a trace.
    maxTokens: (context.isGiven("maxTokens") ? undefined : longestOutput) ?? flags.maxTokens ?? MAX_TOKENS,
    ignoreEos: flags.ignoreEos ?? (longestOutput !== undefined || guidellm !== undefined),
    promptCache: warm ? "warm" : "cold",
  };
  const slo = { e2eP95Ms: p95SloMs, ttftP95Ms: ttftSloMs };
  const spec: RunSpec = {
    ...where,
    toolVersion: version,
    mode,
    label,
    note,
    plan,
    limits,
    cost,
    slo,
    provenance,
    workers,
    overrides,
    guidellm,
  };
  warnOfIdleFlags(context, spec);
  return spec;
}

function readClientCache(context: Context): LoadPlan["clientCache"] {
  if (!context.takes("enableCache")) return undefined;
  const flags = context.flags(clientCacheFlags);
  if (!flags.enableCache) return undefined;
  return { ttlSeconds: flags.cacheTtlSeconds, maxSize: flags.cacheMaxSize, similarity: flags.cacheSimilarityThreshold };
}

function readGuidellm(context: Context): RunSpec["guidellm"] {
  const flags = context.takes("backend") ? context.flags(backendFlags) : undefined;
  if (flags?.backend !== "guidellm") {
    if (flags && context.isGiven("guidellmPromptTokens"))
      throw new UsageError("--guidellm-prompt-tokens needs --backend guidellm. Pass that, or use --input-tokens.");
    return undefined;
  }
  if (flags.guidellmPromptTokens === undefined)
    throw new UsageError("GuideLLM generates its own prompts. Give their length with --guidellm-prompt-tokens.");
  const names = [...SOURCE_FLAGS.map(({ syntax }) => syntax.replace(/ .*/, "")), "--enable-cache", "--warm-cache"];
  const stray = names.find((name) =>
    context.isGiven(name.slice(2).replace(/-(.)/g, (_, first: string) => first.toUpperCase())),
  );
  if (stray) throw new UsageError(`GuideLLM generates its own prompts, so ${stray} would do nothing. Leave it out.`);
  return {
    executable: flags.guidellmExecutable,
    promptTokens: flags.guidellmPromptTokens,
    tokenizer: flags.guidellmTokenizer,
  };
}
