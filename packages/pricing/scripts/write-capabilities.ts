import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { mergeCapabilities } from "./merge-capabilities.ts";
import { readModelsDev } from "./read-models-dev.ts";
import { readPiAi } from "./read-pi-ai.ts";

/** Each provider that has list prices, and its further names in the two sources. */
const PROVIDERS: Record<string, string[]> = {
  anthropic: [],
  azure: ["azure-cognitive-services"],
  baseten: [],
  bedrock: ["amazon-bedrock"],
  cerebras: [],
  cloudflare: ["cloudflare-workers-ai"],
  cohere: [],
  databricks: [],
  deepseek: [],
  fireworks: ["fireworks-ai"],
  "github-copilot": [],
  google: ["google-vertex"],
  groq: [],
  meta: [],
  minimax: [],
  mistral: [],
  moonshotai: [],
  novita: ["novita-ai"],
  openai: [],
  openrouter: [],
  ovhcloud: [],
  perplexity: [],
  together: ["togetherai"],
  xai: [],
  zai: [],
  zhipuai: [],
};

type Name = [provider: string, name: string];

/** Names that providers serve and neither source lists, each after the model that it is a release of. */
const RELEASES: [Name, Name][] = [
  [
    ["openai", "gpt-5-nano"],
    ["openai", "gpt-5-nano-2025-08-07"],
  ],
  ...["03-25", "05-06", "06-05"].map((day): [Name, Name] => [
    ["google", "gemini-2.5-pro"],
    ["google", `gemini-2.5-pro-preview-${day}`],
  ]),
  ...["3-haiku-20240307", "3-5-sonnet-20240620", "3-7-sonnet-20250219", "sonnet-4-20250514", "opus-4-20250514"].map(
    (model): [Name, Name] => [
      ["anthropic", `claude-${model}`],
      ["bedrock", `anthropic.claude-${model}-v1:0`],
    ],
  ),
];

const [checkout = "", commit = "", piAi = ""] = process.argv.slice(2);
if (!existsSync(join(checkout, "providers")) || !commit || !existsSync(join(piAi, "dist/providers/data"))) {
  console.error("Give a checkout of models.dev, its commit, and the folder of an unpacked @earendil-works/pi-ai.");
  process.exit(2);
}

const facts = Object.entries(PROVIDERS).flatMap(([provider, others]) => {
  const names = [provider, ...others];
  // models.dev says more of each model, so it comes first.
  const read = [
    ...names.flatMap((name) => readModelsDev(checkout, name)),
    ...names.flatMap((name) => readPiAi(piAi, name)),
  ];
  return read.map((each) => ({ ...each, provider, name: each.name.toLowerCase() }));
});
for (const [of, [provider, name]] of RELEASES) {
  const model = facts.find((each) => each.provider === of[0] && each.name === of[1]);
  if (model) facts.push({ ...model, provider, name });
}
const { name, version } = JSON.parse(readFileSync(join(piAi, "package.json"), "utf8"));
const sources = JSON.stringify([`models.dev ${commit}`, `${name} ${version}`]);
const lines = <Value>(record: Record<string, Value>, write: (value: Value) => string): string =>
  `{\n${Object.entries(record)
    .map(([key, value]) => `${JSON.stringify(key)}:${write(value)}`)
    .join(",\n")}\n}`;
const models = lines(mergeCapabilities(facts), (sold) => lines(sold, JSON.stringify));
writeFileSync(
  new URL("../data/capabilities.json", import.meta.url),
  `{"version":1,"sources":${sources},"models":${models}}\n`,
);
