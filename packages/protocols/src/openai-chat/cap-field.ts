import type { RequestSummary } from "../protocol.ts";

/** The field in which a server reads an output limit. `either` is a server that takes both. */
export type CapField = "max_tokens" | "max_completion_tokens" | "either";

const KNOWN_HOSTS: [RegExp, CapField][] = [
  // OpenAI's reasoning models reject max_tokens.
  [/(^|\.)(api\.openai\.com|(openai|cognitiveservices|services\.ai)\.azure\.com)$/, "max_completion_tokens"],
  [/(^|\.)(googleapis\.com|api\.groq\.com|openrouter\.ai|api\.x\.ai|api\.anthropic\.com|volces\.com)$/, "either"],
];

/**
 * Ollama and DeepSeek read only `max_tokens`, and a server that we do not know may be like them. If that guess is wrong
 * the server answers 400, which costs nothing. A cap that goes unread could cost the budget.
 */
export function capFieldAt(hostname: string): CapField {
  return KNOWN_HOSTS.find(([hosts]) => hosts.test(hostname))?.[1] ?? "max_tokens";
}

/** OpenAI and others reject a request that sets both limits, so a second is added only where the first may go unread. */
export function readsCap({ capFields }: RequestSummary, field: CapField): boolean {
  return capFields.includes("max_tokens") || (field !== "max_tokens" && capFields.includes("max_completion_tokens"));
}
