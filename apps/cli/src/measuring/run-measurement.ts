import { readText } from "@throttle/config";
import { type Measurement, measure } from "@throttle/experiments";
import { BUILT_IN_PROMPTS, type LoadPlan, type Prompt, parsePrompts } from "@throttle/loadgen";
import { isLoopback } from "@throttle/protocols";
import type { Context } from "../context/context.ts";
import { measureFlags } from "../context/flag-schemas.ts";
import { UsageError } from "../context/usage-error.ts";
import { keyIn } from "../context/values.ts";
import { progressBar } from "../terminal/progress.ts";

const MAX_PROMPTS_MEBIBYTES = 128;
const CANCELLED = 130;

export type LoadShape = Pick<LoadPlan, "blocks" | "requestsPerBlock" | "concurrency">;

/** Measures with the flags that `cost` and `check` share. A number is the exit code of a failure, already reported. */
export async function runMeasurement(context: Context, shape: LoadShape): Promise<Measurement | number> {
  const flags = context.flags(measureFlags);
  const { url, model, maxTokens, warmup } = flags;
  if (url.origin.startsWith("http:") && !isLoopback(url.hostname) && !flags.allowInsecureHttp) {
    throw new UsageError(
      `${url.display} is not encrypted. Use https://, or pass --allow-insecure-http on a network that you trust.`,
    );
  }
  const apiKey = flags.apiKey ?? (flags.apiKeyEnv && keyIn(flags.apiKeyEnv));
  const prompts = await readPrompts(context.path("prompts"));
  const cancelled = new AbortController();
  const cancel = (): void => cancelled.abort();
  const bar = progressBar();
  process.once("SIGINT", cancel);
  const result = await measure({
    target: { url, apiKey, timeoutMs: flags.requestTimeout * 1000 },
    model,
    hourlyRate: flags.gpuHourlyRate,
    plan: { ...shape, prompts, maxTokens, warmup, promptCache: flags.warmCache ? "warm" : "cold" },
    limits: flags,
    signal: cancelled.signal,
    onProgress: bar.update,
  }).finally(() => {
    bar.stop();
    process.off("SIGINT", cancel);
  });
  if (result.kind === "measured") {
    if (result.warning) context.terminal.note(`warning: ${result.warning}`);
    return result.measurement;
  }
  if (result.kind === "cancelled") return context.terminal.fail("Cancelled. Nothing was recorded.", CANCELLED);
  return context.terminal.fail(result.problem, result.kind === "refused" ? 2 : 1);
}

async function readPrompts(path: string | undefined): Promise<readonly Prompt[]> {
  if (path === undefined) return BUILT_IN_PROMPTS;
  const parsed = parsePrompts(await readText(path, MAX_PROMPTS_MEBIBYTES));
  if (parsed.kind === "invalid") throw new UsageError(`${path} line ${parsed.line}: ${parsed.problem}.`);
  return parsed.prompts;
}
