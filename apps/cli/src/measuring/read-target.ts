import type { RunSpec } from "@throttle/experiments";
import type { Limits } from "@throttle/loadgen";
import { isLoopback } from "@throttle/protocols";
import type { Context } from "../context/context.ts";
import { limitFlags, targetFlags } from "../context/run-flags.ts";
import { UsageError } from "../context/usage-error.ts";
import { keyIn } from "../context/values.ts";

const USUAL_KEY = "OPENAI_API_KEY";
const LEAST_RESPONSE_BYTES = 2_000_000;
/** A streamed token comes in an event of 200 to 400 bytes. */
const RESPONSE_BYTES_A_TOKEN = 1024;

/** Where to send. It reads no key. */
export function readTarget(context: Context): Pick<RunSpec, "target" | "model" | "overrides"> {
  const { url, model, allowInsecureHttp, requestTimeout } = context.flags(targetFlags);
  const insecure = url.origin.startsWith("http:") && !isLoopback(url.hostname);
  if (insecure && !allowInsecureHttp) {
    throw new UsageError(
      `${url.display} is not encrypted. Use https://, or pass --allow-insecure-http on a network that you trust.`,
    );
  }
  return {
    target: { url, timeoutMs: requestTimeout * 1000 },
    model,
    overrides: insecure ? ["allow-insecure-http"] : [],
  };
}

/**
 * The variable that the key would come from. OpenAI's own goes unasked only to this machine and to OpenAI, and only
 * with `usual`, so that a mistyped or foreign host never gets it.
 */
export function keyVariable(context: Context, usual: boolean): { name: string; named: boolean } | undefined {
  const { url, apiKeyEnv } = context.flags(targetFlags);
  if (apiKeyEnv !== undefined) return { name: apiKeyEnv, named: true };
  const trusted = isLoopback(url.hostname) || url.origin === "https://api.openai.com";
  return usual && trusted ? { name: USUAL_KEY, named: false } : undefined;
}

export function readKey(context: Context, usual: boolean): string | undefined {
  const variable = keyVariable(context, usual);
  const { apiKey = variable?.named ? keyIn(variable.name) : variable && process.env[variable.name]?.trim() } =
    context.flags(targetFlags);
  return sendableKey(apiKey);
}

export function sendableKey(apiKey: string | undefined): string | undefined {
  if (!apiKey) return undefined;
  if (/^[!-~]+$/.test(apiKey)) return apiKey;
  throw new UsageError("The key has a space, a line break or a character that is not ASCII in it. Copy it again.");
}

export function readLimits(context: Context, defaultSeconds: number): Limits {
  const flags = context.flags(limitFlags);
  return {
    ...flags,
    maxElapsedSeconds: flags.maxElapsedSeconds ?? defaultSeconds,
    maxResponseBytes:
      flags.maxResponseBytes ?? Math.max(LEAST_RESPONSE_BYTES, flags.maxTokensPerRequest * RESPONSE_BYTES_A_TOKEN),
  };
}
