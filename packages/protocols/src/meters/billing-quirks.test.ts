import { expect, test } from "vitest";
import { anthropic, bedrock, chat, gemini, responses, sse } from "../../../../fixtures/wires/index.ts";
import { endpointOf } from "../index.ts";

const ANSWER = { model: "m", pieces: ["Hello"], usage: { input: 100, output: 20 } };

function read(wire, reply, request = {}) {
  const streamed = Buffer.isBuffer(reply);
  const meter = endpointOf("POST", wire.path("m", false), {}).protocol.meter({
    request: { answers: 1, ...request },
    streamed,
  });
  meter.push(streamed ? reply : Buffer.from(JSON.stringify({ ...wire.whole(ANSWER), ...reply })));
  meter.finish();
  return meter.reading;
}

const chatUsage = (fields) => read(chat, { usage: { prompt_tokens: 100, completion_tokens: 20, ...fields } });

test.each([
  [{ cost: 0.1 + 0.2 }, 300_000_000n],
  [{ cost: 1e-10 }, 1n],
  [{ cost: 0.001, is_byok: true, cost_details: { upstream_inference_cost: 0.02 } }, 21_000_000n],
  [{ cost: 0, is_byok: true, cost_details: { upstream_inference_cost: null } }, undefined],
  [{ cost: { total_cost: 0.006 } }, 6_000_000n],
  [{ cost_in_usd_ticks: 15 }, 2n],
  [{ cost: -1 }, undefined],
  [{ cost: 0 }, undefined],
  [{ cost: 0, is_byok: false }, 0n],
])("a reported %j is %s nanodollars", (fields, reported) => {
  expect(chatUsage(fields).reported).toBe(reported);
});

test("audio that Mistral leaves out of the prompt is input, not reasoning", () => {
  expect(chatUsage({ total_tokens: 495, prompt_tokens_details: { audio_tokens: 375 } }).usage).toMatchObject({
    inputUncached: 475,
    inputAudio: 375,
    output: 20,
    reasoning: 0,
  });
});

test("a response pays for searches and not for opened pages, and a container makes its cost unknown", () => {
  const output = [
    ...["search", "open_page", "find_in_page"].map((type) => ({ type: "web_search_call", action: { type } })),
    { type: "file_search_call" },
    { type: "code_interpreter_call" },
    { type: "code_interpreter_call" },
    { type: "shell_call", environment: { type: "local" } },
  ];
  expect(read(responses, { output }).usage).toMatchObject({ webSearches: 1, fileSearches: 1, unpricedTools: 1 });
});

test.each(["response.incomplete", "response.failed"])("the usage in %s is final", (type) => {
  const reading = read(responses, sse({ type, response: { ...responses.whole(ANSWER), status: type.slice(9) } }));
  expect([reading.usageIsFinal, reading.failed]).toEqual([true, type === "response.failed"]);
});

const start = (usage) => ({
  type: "message_start",
  message: { model: "m", usage: { input_tokens: 100, output_tokens: 1, ...usage } },
});
const stop = (usage, delta = { stop_reason: "end_turn" }) => ({ type: "message_delta", delta, usage });

test("Anthropic's running totals replace each other, and a null leaves a count as it was", () => {
  const totals = [1100, 1100, 3300].map((output_tokens) => stop({ output_tokens, input_tokens: null }));
  expect(read(anthropic, sse(start(), ...totals)).usage).toMatchObject({ inputUncached: 100, output: 3300 });
});

test("its placeholder for the output is never final", () => {
  expect(read(anthropic, sse(start(), stop({}), { type: "message_stop" })).usageIsFinal).toBe(false);
});

test("one-hour writes stay so when the total grows after the start", () => {
  const written = {
    cache_creation_input_tokens: 50,
    cache_creation: { ephemeral_1h_input_tokens: 50, ephemeral_5m_input_tokens: 0 },
  };
  const { usage } = read(anthropic, sse(start(written), stop({ output_tokens: 5, cache_creation_input_tokens: 80 })));
  expect(usage).toMatchObject({ cacheWrite1h: 80, cacheWrite5m: 0 });
});

test.each([
  [{ speed: "fast", service_tier: "standard", inference_geo: "us" }, "fast", "us"],
  [{ service_tier: "batch", inference_geo: "global" }, "batch", undefined],
])("%j is tier %s in region %s", (fields, tier, region) => {
  expect(read(anthropic, sse(start(fields), stop({ output_tokens: 5 })))).toMatchObject({ tier, region });
});

test.each([
  ["cyber", 0, 0],
  ["bio", 0, 535],
  ["a_new_category", 0, 535],
  ["cyber", 7, 535],
])(
  "an attempt that declined for %s after %i tokens, and fell back, is charged for %i in",
  (category, output_tokens, charged) => {
    const iterations = [
      { type: "message", model: "first", input_tokens: 535, output_tokens },
      { type: "fallback_message", model: "m", input_tokens: 100, output_tokens: 20 },
    ];
    const content = [
      { type: "fallback", from: { model: "first" }, to: { model: "m" }, trigger: { type: "refusal", category } },
    ];
    const { steps } = read(anthropic, { content, usage: { input_tokens: 100, output_tokens: 20, iterations } });
    expect(steps.map(({ model, usage }) => [model, usage.inputUncached])).toEqual([
      ["first", charged],
      ["m", 100],
    ]);
  },
);

test("a refusal that names no category is charged", () => {
  const refusal = {
    content: [],
    stop_reason: "refusal",
    stop_details: null,
    usage: { input_tokens: 100, output_tokens: 0 },
  };
  expect(read(anthropic, refusal)).toMatchObject({ usageIsFinal: true, steps: undefined });
});

test.each([
  [1, 1],
  [0, undefined],
])("code that Claude ran is unpriced only where it is billed (%i)", (unpricedTools, expected) => {
  const content = [{ type: "server_tool_use", name: "bash_code_execution" }];
  expect(read(anthropic, { content }, { tools: { unpricedTools } }).usage.unpricedTools).toBe(expected);
});

test("Gemini's usage is final only once every candidate has finished, and a blocked prompt is counted", () => {
  const one = gemini.whole(ANSWER);
  expect([1, 2].map((chunks) => read(gemini, sse(...Array(chunks).fill(one)), { answers: 2 }).usageIsFinal)).toEqual([
    false,
    true,
  ]);
  const blocked = sse({ promptFeedback: { blockReason: "SAFETY" }, usageMetadata: { promptTokenCount: 9 } });
  expect(read(gemini, blocked)).toMatchObject({ usageIsFinal: true, usage: { inputUncached: 9, output: 0 } });
});

test("Bedrock splits its writes by their time to live, and names the model that a router chose", () => {
  const usage = {
    inputTokens: 1,
    outputTokens: 1,
    cacheWriteInputTokens: 9,
    cacheDetails: [{ ttl: "1h", inputTokens: 4 }],
  };
  const trace = {
    promptRouter: { invokedModelId: "arn:aws:bedrock:us-east-1:000000000000:inference-profile/us.maker.m" },
  };
  expect(read(bedrock, { usage, trace, serviceTier: { type: "flex" } })).toMatchObject({
    usage: { cacheWrite1h: 4, cacheWrite5m: 5 },
    servedModel: "us.maker.m",
    tier: "flex",
  });
});
