import type { CapabilityTable } from "../src/catalogue/listing.ts";
import { EMBEDDERS, withoutProfile } from "../src/catalogue/model-ids.ts";
import type { Capabilities } from "../src/price.ts";
import type { ModelFacts } from "./model-facts.ts";

/** These publish their own models' limits, or sell them unchanged. */
const FIRST_HAND = ["anthropic", "openai", "google", "azure", "bedrock"];
/** For any other model, a source's output limit is often a client's default, which the server does not enforce. */
const ENFORCED_OUTPUT = /^(claude|gemini|nova-|gpt-(?!oss)|o\d|chat-latest)/;
const ENFORCING_PROVIDERS = ["deepseek", "groq"];
/** Published figures for these run from 32,768 to the whole window. */
const DOUBTFUL_OUTPUT = /^gemini-4-/;
/** Limits above those in the sources: Claude's under a beta header, and others that LiteLLM's data gives. */
const RAISED: [RegExp, Capabilities][] = [
  [/^claude-sonnet-4(-0|-5)?$/, { contextWindow: 1_000_000 }],
  [/^claude-3-7-sonnet$/, { maxOutput: 128_000 }],
  [/^deepseek-(chat|reasoner|flash|v4)/, { maxOutput: 393_216 }],
  [/^openai\.gpt-6\.1-sol$/, { maxOutput: 131_072 }],
  [/^qwen\.qwen3-coder-480b/, { contextWindow: 262_144 }],
];

/** Providers that sell only what they made, or whose models of these names are their own. */
const MAKERS: Record<string, RegExp> = {
  anthropic: /^/,
  openai: /^/,
  xai: /^/,
  deepseek: /^/,
  cohere: /^/,
  minimax: /^/,
  moonshotai: /^/,
  zai: /^/,
  zhipuai: /^/,
  perplexity: /^sonar/,
  mistral: /stral|mixtral|pixtral|voxtral/,
  google: /^gem/,
  meta: /^/,
};
const PUBLISHERS: Record<string, string> = {
  "x-ai": "xai",
  mistralai: "mistral",
  "meta-llama": "meta",
  moonshot: "moonshotai",
  qwen: "alibaba",
  zai: "zhipuai",
  "z-ai": "zhipuai",
};

/** Of a model's facts, the earlier win, except that a limit is the largest: one that is too low would hold too little. */
export function mergeCapabilities(facts: readonly ModelFacts[]): CapabilityTable {
  const table: CapabilityTable = {};
  const firstHand = facts.filter(({ provider }) => FIRST_HAND.includes(provider));
  const models = new Map(facts.map(({ name }) => [name, modelOf(name)]));
  for (const provider of [...new Set(facts.map((each) => each.provider))].sort()) {
    const sold = facts.filter((each) => each.provider === provider);
    const names = [...new Set(sold.flatMap(({ name }) => [name, withoutProfile(name)]))].sort();
    const entries = names.map((name) => {
      const model = modelOf(name);
      const own = sold.filter((each) => withoutProfile(each.name) === withoutProfile(name));
      const elsewhere = ENFORCED_OUTPUT.test(model) ? firstHand.filter((each) => models.get(each.name) === model) : [];
      return [name, capabilitiesOf(provider, name, own, elsewhere)];
    });
    table[provider] = Object.fromEntries(entries);
  }
  return table;
}

/** One spelling for a model that several providers sell. */
function modelOf(name: string): string {
  const bare = withoutProfile(name)
    .replace(/^.*\/|^(anthropic|openai|amazon)\./, "")
    .replaceAll(".", "-");
  return bare.startsWith("claude") ? bare.replace(/[-@](\d{8}|default)|-v1(:0)?$/g, "") : bare;
}

function capabilitiesOf(provider: string, name: string, own: ModelFacts[], elsewhere: ModelFacts[]): Capabilities {
  const model = modelOf(name);
  const all = [...own, ...elsewhere];
  const raised = RAISED.filter(([pattern]) => pattern.test(model) || pattern.test(withoutProfile(name))).map(
    ([, limits]) => limits,
  );
  const largest = (limit: "maxOutput" | "contextWindow"): number =>
    EMBEDDERS.test(name) ? 0 : Math.max(...[...all, ...raised].map((each) => each[limit] ?? 0));
  const [output, window] = [largest("maxOutput"), largest("contextWindow")];
  const publisher = namedPublisher(provider, name) ?? all.find((each) => each.publisher)?.publisher;
  const enforced = ENFORCED_OUTPUT.test(model) || ENFORCING_PROVIDERS.includes(provider);
  return {
    maxOutput: output > 0 && enforced && !DOUBTFUL_OUTPUT.test(model) ? output : undefined,
    contextWindow: window > 0 ? Math.max(window, output) : undefined,
    publisher: publisher && (PUBLISHERS[publisher] ?? publisher),
    family: all.find((each) => each.family)?.family,
    controls: own.find((each) => each.controls?.length)?.controls,
    inputs: own.find((each) => each.inputs?.length)?.inputs,
    cache: own.some((each) => each.caches) ? cacheRule(provider, model) : undefined,
    reasoningReplay: own.some((each) => each.reasons)
      ? (replayRule(provider, model) ?? own.find((each) => each.reasoningReplay)?.reasoningReplay)
      : undefined,
  };
}

function namedPublisher(provider: string, name: string): string | undefined {
  if (provider === "bedrock") return /^([^.]+)\./.exec(withoutProfile(name))?.[1];
  if (provider === "openrouter") return /^~?(?!openrouter)([\w-]+)\//.exec(name)?.[1];
  return MAKERS[provider]?.test(name) ? provider : undefined;
}

function cacheRule(provider: string, model: string): Capabilities["cache"] {
  if (/^(claude|nova-)/.test(model)) return "marked";
  return ["openai", "azure", "google", "deepseek", "xai", "groq"].includes(provider) ? "automatic" : undefined;
}

function replayRule(provider: string, model: string): Capabilities["reasoningReplay"] {
  if (provider === "openrouter") return "reasoning_details";
  if (provider === "deepseek") return "reasoning_content";
  if (!FIRST_HAND.includes(provider)) return undefined;
  if (model.startsWith("claude")) return "signed";
  if (model.startsWith("gemini")) return "thought-signature";
  return provider !== "bedrock" && /^(gpt-(?!oss)|o\d)/.test(model) ? "encrypted" : undefined;
}
