import type { ApiName } from "@throttle/protocols";

/** The hosts that are known, each with its provider and its API. The catalogue knows further ones by their URL. */
const PROVIDERS: [RegExp, string, ApiName][] = [
  [/^(?:(?<region>[a-z]+)\.)?api\.openai\.com$/, "openai", "openai"],
  [/\.azure\.com$/, "azure", "openai"],
  [/^api\.anthropic\.com$/, "anthropic", "anthropic"],
  [/\.googleapis\.com$/, "google", "gemini"],
  [/(?:^|\.)bedrock[\w-]*\.(?<region>[\w-]+)\.(?:vpce\.)?(?:amazonaws\.com|api\.aws)$/, "bedrock", "bedrock"],
  [/(?:^|\.)openrouter\.ai$/, "openrouter", "openai"],
  [/^api\.deepseek\.com$/, "deepseek", "openai"],
  [/^api\.groq\.com$/, "groq", "openai"],
  [/(?:^|\.)api\.x\.ai$/, "xai", "openai"],
  [/^api\.mistral\.ai$/, "mistral", "openai"],
];

export function providerAt(hostname: string): { provider: string; api: ApiName; region?: string } {
  const [hosts, provider = hostname, api = "openai"] = PROVIDERS.find(([each]) => each.test(hostname)) ?? [];
  return { provider, api, region: hosts?.exec(hostname)?.groups?.region };
}
