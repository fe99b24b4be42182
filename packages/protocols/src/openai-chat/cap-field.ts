import { isLoopback } from "../server-url.ts";

/** The field in which a server reads an output limit. `either` is a server that takes both. */
export type CapField = "max_tokens" | "max_completion_tokens" | "either";

const OPENAI_HOSTS = /(^|\.)(api\.openai\.com|(openai|cognitiveservices|services\.ai)\.azure\.com)$/;

/**
 * OpenAI's reasoning models reject `max_tokens`. Ollama reads nothing else, and a server of one's own may be Ollama.
 */
export function capFieldAt(hostname: string, selfHosted: boolean): CapField {
  if (OPENAI_HOSTS.test(hostname)) return "max_completion_tokens";
  return selfHosted || isLoopback(hostname) ? "max_tokens" : "either";
}
