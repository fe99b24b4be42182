import { existsSync } from "node:fs";
import Anthropic from "@anthropic-ai/sdk";
import { usdSchema } from "@throttle/pricing";
import OpenAI from "openai";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { cli } from "../../fixtures/support/cli.ts";
import { MODEL as model, startLlamaCpp, WEIGHTS } from "./servers.ts";
import { startLlamaCppWithTools, startOllamaWithTools } from "./tool-servers.ts";

const SLOW = { timeout: 300_000 };
const available = existsSync(WEIGHTS) || process.env.CI === "true";
const CAP = 6;
const STORY = "Tell a very long story about a lighthouse keeper and a storm.";
const TOOL = { name: "weather", description: "Gives the weather at sea." };
const SCHEMA = { type: "object", properties: { place: { type: "string" } } };
const messages = [{ role: "user", content: STORY }];
const anthropicTools = [{ ...TOOL, input_schema: SCHEMA }];

async function askResponses({ openai }, { streamed, withTool }) {
  const tools = withTool ? [{ type: "function", ...TOOL, parameters: SCHEMA }] : undefined;
  let reply = await openai.responses.create({
    model,
    input: STORY,
    tools,
    temperature: 0,
    max_output_tokens: CAP,
    stream: streamed,
  });
  // The client's own stream helper needs fields that llama.cpp leaves out.
  if (streamed) for await (const event of reply) if (event.type === "response.completed") reply = event.response;
  const {
    input_tokens,
    input_tokens_details: { cached_tokens: cacheRead },
    output_tokens: output,
  } = reply.usage;
  return {
    text: reply.output[0].content[0].text,
    usage: { inputUncached: input_tokens - cacheRead, cacheRead, output },
  };
}

async function askMessages({ anthropic }, { streamed, withTool }) {
  const tools = withTool ? anthropicTools : undefined;
  const asked = { model, messages, tools, temperature: 0, max_tokens: CAP };
  const { content, usage } = await (streamed
    ? anthropic.messages.stream(asked).finalMessage()
    : anthropic.messages.create(asked));
  const { input_tokens: inputUncached, cache_read_input_tokens: cacheRead = 0, output_tokens: output } = usage;
  return { text: content[0].text, usage: { inputUncached, cacheRead, output } };
}

const inputOf = ({ inputUncached, cacheRead }) => inputUncached + cacheRead;
const costOf = (usage) => BigInt(inputOf(usage) * 3_000 + usage.output * 15_000);

async function governed({ url }, budget = "$5/day") {
  const { proxy, json } = cli({ yaml: `prices:\n  ${model}: { input: 3, output: 15 }` });
  const gateway = await proxy("--backend-url", url, "--budget", budget);
  return {
    openai: new OpenAI({ baseURL: gateway.baseUrl, apiKey: "unused" }),
    anthropic: new Anthropic({ baseURL: gateway.url, apiKey: "unused" }),
    records: async () => (await json("requests")).toReversed(),
  };
}

async function expectCharged({ records }, protocol, usages) {
  const recorded = await records();
  expect(recorded).toMatchObject(usages.map((usage) => ({ protocol, outcome: "completed", usage })));
  expect(recorded.map(({ cost }) => usdSchema.parse(cost.usd))).toEqual(usages.map(costOf));
  expect(recorded.filter(({ cost, holdUsd }) => usdSchema.parse(cost.usd) > usdSchema.parse(holdUsd))).toEqual([]);
  return recorded;
}

describe.skipIf(!available).each([
  ["llama.cpp", startLlamaCppWithTools],
  ["Ollama", startOllamaWithTools],
])("on %s (needs: npm run model -- --install-only)", (name, start) => {
  let server;
  beforeAll(async () => {
    server = await start();
  }, SLOW.timeout);
  afterAll(() => server?.stop());

  test.each([
    ["openai-responses", askResponses],
    ["anthropic-messages", askMessages],
  ])(
    "%s is charged the usage that its client saw, streamed and not, with a tool and without",
    SLOW,
    async (protocol, ask) => {
      const gateway = await governed(server);
      const seen = [];
      for (const withTool of [false, true]) {
        for (const streamed of [false, true]) seen.push(await ask(gateway, { streamed, withTool }));
      }
      expect(seen).toMatchObject(Array(4).fill({ text: expect.stringMatching(/\w/), usage: { output: CAP } }));
      const [plain, plainStreamed, tooled, tooledStreamed] = seen.map(({ usage }) => inputOf(usage));
      expect([plainStreamed, tooledStreamed, tooled > plain + 20]).toEqual([plain, tooled, true]);
      await expectCharged(
        gateway,
        protocol,
        seen.map(({ usage }) => usage),
      );
    },
  );

  test("embeddings are charged the tokens that their client saw", SLOW, async () => {
    const embedder =
      name === "Ollama" ? server : await startLlamaCpp({ slots: 1, flags: ["--embeddings", "--pooling", "mean"] });
    if (embedder !== server) onTestFinished(embedder.stop);
    const gateway = await governed(embedder);
    const { data, usage } = await gateway.openai.embeddings.create({ model, input: [STORY, "Hi"] });
    expect(data.map(({ embedding }) => embedding.length)).toEqual([576, 576]);
    await expectCharged(gateway, "openai-embeddings", [
      { inputUncached: usage.prompt_tokens, cacheRead: 0, output: 0 },
    ]);
  });

  test("a count that the server has no route for is its own 404, and leaves no record", SLOW, async () => {
    const { openai, anthropic, records } = await governed(server);
    const counts = [() => openai.responses.inputTokens.count({ model, input: STORY })];
    if (name === "Ollama") counts.push(() => anthropic.messages.countTokens({ model, messages }));
    for (const count of counts) {
      const { status, headers } = await count().catch((error) => error);
      expect([status, headers?.get("x-throttle-refusal")]).toEqual([404, null]);
    }
    expect(await records()).toEqual([]);
  });

  if (name !== "llama.cpp") return;

  test("a Messages call that fits only by the server's count is held at that count", SLOW, async () => {
    const gateway = await governed(server, "$0.001/day");
    const { input_tokens } = await gateway.anthropic.messages.countTokens({ model, messages, tools: anthropicTools });
    const { usage } = await askMessages(gateway, { streamed: true, withTool: true });
    const [{ holdUsd }] = await expectCharged(gateway, "anthropic-messages", [usage]);
    const held = { inputUncached: Math.ceil(input_tokens * 1.01) + 16, cacheRead: 0, output: CAP };
    expect([inputOf(usage), usdSchema.parse(holdUsd)]).toEqual([input_tokens, costOf(held)]);
  });
});
