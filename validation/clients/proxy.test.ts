import { createOpenAI } from "@ai-sdk/openai";
import Anthropic from "@anthropic-ai/sdk";
import { generateText, jsonSchema, stepCountIs, tool } from "ai";
import OpenAI, { AzureOpenAI } from "openai";
import { describe, expect, test, vi } from "vitest";
import { cli } from "../../fixtures/support/cli.ts";
import { MODEL, QUESTION, TOOL, TOOL_SCHEMA } from "./client.ts";
import { CLIENTS as anthropic } from "./drivers/anthropic.ts";
import { CLIENTS as bedrock } from "./drivers/bedrock.ts";
import { CLIENTS as gemini } from "./drivers/gemini.ts";
import { CLIENTS as openai } from "./drivers/openai.ts";
import { CLIENTS as python } from "./drivers/python.ts";
import { CLIENTS as vercel } from "./drivers/vercel.ts";
import {
  ANSWER,
  AWS_DUMMIES,
  COST,
  KEY,
  mockProvider,
  PRICES,
  SEEN,
  skipWithoutPython,
} from "./test-support/provider.ts";

for (const [name, value] of Object.entries(AWS_DUMMIES)) vi.stubEnv(name, value);

async function governed(api, budget, answer) {
  const provider = await mockProvider(answer);
  const url = api === "openai" ? provider.url : provider.root;
  const throttle = cli({ yaml: `${PRICES}pools:\n  p: { protocol: ${api}, accounts: [{ url: "${url}" }] }` });
  const proxy = await throttle.proxy("--budget", budget);
  /** Oldest first. Stopping the proxy writes the last call's ending. */
  async function records() {
    proxy.child.kill();
    await proxy.ended;
    return (await throttle.json("requests")).toReversed();
  }
  return { provider, target: { url: proxy.url, key: KEY }, records };
}

describe.for([...openai, ...anthropic, ...gemini, ...bedrock, ...vercel, ...python].map((each) => [each.name, each]))(
  "%s",
  ([name, { wire, keyHeader = "authorization", ask, refusalIn }]) => {
    test("gets text and a tool call, streamed and not, and each call is charged exactly", async (context) => {
      skipWithoutPython(context, name);
      const { provider, target, records } = await governed(wire.api, "$5");
      expect([await ask(false, target), await ask(true, target)]).toEqual([SEEN, SEEN]);
      const sent = {
        headers: { [keyHeader]: expect.stringContaining(KEY) },
        body: expect.stringContaining(TOOL.description),
      };
      expect(provider.calls.map(({ headers, body }) => ({ headers, body: String(body) }))).toMatchObject([sent, sent]);
      const record = { protocol: wire.name, model: MODEL, outcome: "completed", cost: COST };
      expect(await records()).toMatchObject([false, true].map((streamed) => ({ ...record, streamed })));
    });

    test("tries once when the budget is spent, and says so in its own error", async (context) => {
      skipWithoutPython(context, name);
      const { provider, target, records } = await governed(wire.api, "$0.000001");
      for (const streamed of [false, true]) {
        const error = await ask(streamed, target).catch((raised) => raised);
        const refusal = refusalIn(error);
        expect([refusal?.status, refusal?.message], String(error)).toEqual([
          402,
          expect.stringMatching(/Budget .{1,2}proxy-total.{1,2} has \$0.00 spent .* raise --budget/),
        ]);
      }
      expect([provider.calls, await records()]).toMatchObject([[], [{ outcome: "refused" }, { outcome: "refused" }]]);
    });
  },
);

test.for([
  ["openai", ({ url, key }) => new OpenAI({ baseURL: `${url}/v1`, apiKey: key }), "/v1/embeddings"],
  [
    "AzureOpenAI",
    ({ url, key }) => new AzureOpenAI({ baseURL: `${url}/openai`, apiKey: key, apiVersion: "2024-10-21" }),
    "/openai/deployments/m/embeddings?api-version=2024-10-21",
  ],
])("%s gets embeddings at their exact cost until the budget is spent", async ([, clientAt, path]) => {
  const { provider, target, records } = await governed("openai", "$0.0004");
  const embed = () => clientAt(target).embeddings.create({ model: MODEL, input: "word ".repeat(14) });
  expect((await embed()).data[0].embedding).toEqual([0.5, 0.5, 0.5, 0.5]);
  await expect(embed()).rejects.toMatchObject({ status: 402, code: "budget-spent" });
  expect([provider.calls, await records()]).toMatchObject([
    [{ url: path }],
    [{ protocol: "openai-embeddings", cost: { usd: "0.00021" } }, { outcome: "refused" }],
  ]);
});

test.for([
  [
    "anthropic",
    ({ url, key }) =>
      new Anthropic({ baseURL: url, apiKey: key }).messages.countTokens({
        model: MODEL,
        messages: [{ role: "user", content: QUESTION }],
      }),
  ],
  [
    "openai",
    ({ url, key }) =>
      new OpenAI({ baseURL: `${url}/v1`, apiKey: key }).responses.inputTokens.count({ model: MODEL, input: QUESTION }),
  ],
])("%s counts tokens for nothing, even with no budget left", async ([api, count]) => {
  const { target, records } = await governed(api, "$0");
  expect([await count(target), await records()]).toMatchObject([{ input_tokens: 70 }, []]);
});

test("ai's tool loop, which refers to items that the provider stored, is charged for each step", async () => {
  const answer = ({ body }) => (body.includes("Sunny") ? { ...ANSWER, tool: undefined } : ANSWER);
  const { provider, target, records } = await governed("openai", "$5", answer);
  const { steps } = await generateText({
    model: createOpenAI({ baseURL: `${target.url}/v1`, apiKey: KEY })(MODEL),
    prompt: QUESTION,
    tools: { [TOOL.name]: tool({ inputSchema: jsonSchema(TOOL_SCHEMA), execute: () => "Sunny" }) },
    stopWhen: stepCountIs(3),
  });
  expect(steps.map(({ finishReason }) => finishReason)).toEqual(["tool-calls", "stop"]);
  expect(provider.calls.at(-1).json.input).toContainEqual({ type: "item_reference", id: "msg_1" });
  expect(await records()).toMatchObject([{ cost: COST }, { cost: COST }]);
});
