import { anthropic, bedrock, chat, gemini, responses, type Wire } from "../../fixtures/wires/index.ts";

/** A model as its provider bills it, in nanodollars a token. The figures are typed here, apart from the catalogue. */
export interface Model {
  wire: Wire;
  name: string;
  rates: { input: number; cacheRead: number; cacheWrite?: number; output: number };
  /** The variables that its SDK takes the base URL and the key from. */
  variables: [url: string, key: string];
}

const GPT = { name: "gpt-5.4", rates: { input: 2_500, cacheRead: 250, output: 15_000 } };

export const MODELS: readonly Model[] = [
  { wire: chat, ...GPT, variables: ["OPENAI_BASE_URL", "OPENAI_API_KEY"] },
  { wire: responses, ...GPT, variables: ["OPENAI_BASE_URL", "OPENAI_API_KEY"] },
  {
    wire: anthropic,
    name: "claude-sonnet-4-5",
    rates: { input: 3_000, cacheRead: 300, cacheWrite: 3_750, output: 15_000 },
    variables: ["ANTHROPIC_BASE_URL", "ANTHROPIC_API_KEY"],
  },
  {
    wire: gemini,
    name: "gemini-3.1-pro-preview",
    rates: { input: 2_000, cacheRead: 200, output: 12_000 },
    variables: ["GOOGLE_GEMINI_BASE_URL", "GEMINI_API_KEY"],
  },
  {
    wire: bedrock,
    name: "us.anthropic.claude-sonnet-4-5-20250929-v1:0",
    rates: { input: 3_300, cacheRead: 330, cacheWrite: 4_125, output: 16_500 },
    variables: ["AWS_ENDPOINT_URL_BEDROCK_RUNTIME", "AWS_BEARER_TOKEN_BEDROCK"],
  },
];
