import type { Pool } from "@throttle/broker";
import { withholdKeys } from "./withhold-keys.ts";

/** Keys that the child gets the run's own key in place of. Their SDKs are pointed at the gateway. */
const REPLACED_KEYS = [
  "ANTHROPIC_API_KEY",
  "ANTHROPIC_AUTH_TOKEN",
  "GEMINI_API_KEY",
  "GOOGLE_API_KEY",
  "CODEX_API_KEY",
];

/** Keys that would let the child spend around the gateway. */
const WITHHELD_KEYS = new RegExp(
  "^(OPENAI|AZURE_OPENAI|AZURE|AZURE_AI|AI_GATEWAY|ANTHROPIC_FOUNDRY|CEREBRAS|CO|COHERE|DASHSCOPE|DEEPINFRA|DEEPSEEK|" +
    "FIREWORKS(_AI)?|GOOGLE_GENERATIVE_AI|GROQ|MISTRAL|MOONSHOT|NVIDIA|OLLAMA|OPENROUTER|PERPLEXITY(AI)?|SAMBANOVA|" +
    "TOGETHER(_?AI)?|VLLM|VOYAGE|XAI)_(API|ADMIN)_KEY$|^(ANTHROPIC_ADMIN_KEY|AWS_BEARER_TOKEN_BEDROCK|AZURE_OPENAI_AD_TOKEN)$",
);

export interface ChildEnvironment {
  env: NodeJS.ProcessEnv;
  /** The variables with keys that the child cannot use, because no pool serves their provider. */
  withheld: string[];
}

/** The child's environment: every SDK pointed at the gateway, and no real key under any name. */
export function childEnvironment(
  parent: NodeJS.ProcessEnv,
  pools: readonly Pool[],
  gateway: { url: string; key: string },
): ChildEnvironment {
  const pooled = pools.flatMap(({ accounts }) => accounts.flatMap(({ keyEnv }) => keyEnv ?? []));
  const isKey = (name: string): boolean =>
    pooled.includes(name) || REPLACED_KEYS.includes(name) || WITHHELD_KEYS.test(name);
  const { kept, removed } = withholdKeys(parent, isKey);
  // With a proxy set, Python's and Go's clients would send even loopback calls to it.
  const noProxy = [parent.no_proxy || parent.NO_PROXY, "127.0.0.1"].filter(Boolean).join(",");
  const proxied = Object.keys(parent).some((name) => /^(http|all)_proxy$/i.test(name)) && !noProxy.startsWith("*,");
  const serves = (api: string): boolean => pools.some(({ apis }) => apis.join() === api);
  const needed = [
    pools.some(({ apis }) => apis.includes("anthropic")) && !parent.ANTHROPIC_AUTH_TOKEN && "ANTHROPIC_API_KEY",
    serves("gemini") && !parent.GOOGLE_API_KEY && "GEMINI_API_KEY",
    // AWS's SDKs send this in place of a signature.
    serves("bedrock") && "AWS_BEARER_TOKEN_BEDROCK",
  ];
  const given = [
    "OPENAI_API_KEY",
    // `codex exec` reads no other, and prefers it to a stored login.
    "CODEX_API_KEY",
    ...REPLACED_KEYS.filter((name) => parent[name]),
    ...needed.filter((name) => name !== false),
  ];
  const env = {
    ...kept,
    ...Object.fromEntries(given.map((name) => [name, gateway.key])),
    ...(proxied && { NO_PROXY: noProxy, no_proxy: noProxy }),
    OPENAI_BASE_URL: `${gateway.url}/v1`,
    OPENAI_API_BASE: `${gateway.url}/v1`,
    ANTHROPIC_BASE_URL: gateway.url,
    GOOGLE_GEMINI_BASE_URL: gateway.url,
    AWS_ENDPOINT_URL_BEDROCK_RUNTIME: gateway.url,
    // Calls to these come with credentials that the gateway cannot hold, so it refuses them.
    GOOGLE_VERTEX_BASE_URL: gateway.url,
    ANTHROPIC_VERTEX_BASE_URL: gateway.url,
    ANTHROPIC_BEDROCK_BASE_URL: gateway.url,
  };
  return { env, withheld: removed.filter((name) => !pooled.includes(name) && !given.includes(name)) };
}
