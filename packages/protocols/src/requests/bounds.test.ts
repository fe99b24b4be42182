import { expect, test } from "vitest";
import { endpointOf } from "../index.ts";

const PATHS = {
  chat: "/v1/chat/completions",
  responses: "/v1/responses",
  messages: "/v1/messages",
  gemini: "/v1beta/models/m:generateContent",
  converse: "/model/m/converse",
};

function read(route, fields) {
  const endpoint = endpointOf("POST", PATHS[route], {});
  return endpoint.protocol.readRequest(Buffer.from(JSON.stringify({ model: "m", messages: [], ...fields })), endpoint)
    .request;
}

const withPart = (route, part) =>
  read(route, {
    messages: [{ content: [part] }],
    input: [{ role: "user", content: [part] }],
    contents: [{ parts: [part] }],
  });
const DATA = "A".repeat(400_000);

test.each([
  ["responses", (data) => ({ type: "input_image", image_url: data }), 50_000],
  ["messages", (data) => ({ type: "image", source: { type: "base64", data } }), 5_000],
  ["messages", (data) => ({ type: "tool_result", content: [{ type: "image", source: { data } }] }), 5_000],
  ["gemini", (data) => ({ inline_data: { mime_type: "image/png", data } }), 5_000],
  ["converse", (bytes) => ({ toolResult: { content: [{ image: { source: { bytes } } }] } }), 16_000],
])("an image in %s is bounded by its pixels, whatever its bytes (%#)", (route, part, tokens) => {
  const field = { responses: "input", gemini: "contents" }[route] ?? "messages";
  for (const data of ["A", DATA]) {
    const { maxInputTokens } = read(route, {
      [field]: [{ role: "user", [route === "gemini" ? "parts" : "content"]: [part(data)] }],
    });
    expect(maxInputTokens).toSatisfy((bound) => bound > tokens && bound < tokens + 400);
  }
});

test.each([
  ["chat", { type: "file", file: { file_id: "file-1" } }],
  ["chat", { type: "video_url", video_url: { url: "x" } }],
  ["responses", { type: "input_file", file_data: "AAAA" }],
  ["messages", { type: "document", source: { type: "base64", data: "AAAA" } }],
  ["messages", { type: "document", source: { type: "url", url: "x" } }],
  ["gemini", { fileData: { fileUri: "x" } }],
  ["gemini", { inlineData: { mimeType: "application/pdf", data: "AAAA" } }],
  ["converse", { document: { source: { bytes: "AAAA" } } }],
  ["converse", { video: { source: { s3Location: {} } } }],
])("a file in %s can fill the context window (%#)", (route, part) => {
  expect(withPart(route, part).maxInputTokens).toBe(Infinity);
});

test.each([
  ["responses", { previous_response_id: "resp_1" }],
  ["responses", { conversation: "conv_1" }],
  ["responses", { prompt: { id: "pmpt_1" } }],
  ["responses", { input: [{ type: "item_reference", id: "msg_1" }] }],
  ["responses", { input: [{ id: "msg_1" }] }],
  ["responses", { input: [{ type: "reasoning", id: "rs_1", summary: [] }] }],
  ["messages", { thread: { type: "continue", previous_message_id: "msg_1" } }],
  ["gemini", { cachedContent: "cachedContents/1" }],
  ["converse", { promptVariables: {} }],
])("so can history that the server holds, in %s: %j", (route, fields) => {
  expect(read(route, fields).maxInputTokens).toBe(Infinity);
});

test("a Bedrock document of plain text is bounded by its bytes", () => {
  expect(withPart("converse", { document: { format: "md", source: { bytes: "AAAA" } } }).maxInputTokens).toBeLessThan(
    1000,
  );
});

test("what Codex sends is bounded by its bytes", () => {
  const input = [
    { type: "reasoning", encrypted_content: "x", content: null },
    { type: "function_call_output", output: "ok" },
  ];
  expect(read("responses", { store: false, input, tools: [{ type: "function" }, { type: "custom" }] })).toMatchObject({
    textOnly: true,
    tools: undefined,
  });
});

test("audio is held at its own rate, and by its length", () => {
  const request = read("chat", {
    modalities: ["text", "audio"],
    messages: [{ content: [{ type: "input_audio", input_audio: { data: DATA } }] }],
  });
  expect(request).toMatchObject({ audioIn: true, audioOut: true, maxInputTokens: expect.closeTo(50_250, -3) });
});

test.each([
  ["chat", { n: 3 }],
  ["gemini", { generationConfig: { candidateCount: 3 } }],
  ["gemini", { generation_config: { candidate_count: "3" } }],
])("each answer counts, in %s: %j", (route, fields) => {
  expect(read(route, fields).answers).toBe(3);
});

test.each([
  ["messages", {}, "none"],
  ["messages", { cache_control: { type: "ephemeral" } }, "short"],
  ["messages", { tools: [{ cache_control: { ttl: "1h" } }], system: [{ type: "text", cache_control: {} }] }, "long"],
  ["converse", {}, "none"],
  ["converse", { toolConfig: { tools: [{ cachePoint: { ttl: "1h" } }] } }, "long"],
  ["chat", {}, "automatic"],
  ["chat", { messages: [{ content: [{ type: "text", cache_control: { ttl: "1h" } }] }] }, "long"],
])("cache writes in %s with %j are %s", (route, fields, cacheWrites) => {
  expect(read(route, fields).cacheWrites).toBe(cacheWrites);
});

test.each([
  ["messages", { tools: [{ type: "web_search_20250305", max_uses: 8 }] }, { webSearches: 8, inputTokens: 96_000 }],
  ["messages", { tools: [{ type: "code_execution_20250825" }] }, { unpricedTools: 1 }],
  ["messages", { tools: [{ type: "code_execution_20250825" }, { type: "web_fetch_20260209" }] }, { unpricedTools: 0 }],
  [
    "responses",
    { tools: [{ type: "web_search" }, { type: "file_search" }], max_tool_calls: 2 },
    { webSearches: 2, fileSearches: 2 },
  ],
  ["responses", { tools: [{ type: "shell", environment: { type: "container_auto" } }] }, { unpricedTools: 1 }],
  ["gemini", { tools: [{ google_search: {} }, { functionDeclarations: [] }] }, { webSearches: 4, unpricedTools: 0 }],
  ["chat", { model: "gpt-5-search-api" }, { webSearches: 1 }],
  ["chat", { web_search_options: {} }, { webSearches: 1 }],
])("a tool that the provider runs has an allowance, in %s: %j", (route, fields, tools) => {
  expect(read(route, fields).tools).toMatchObject(tools);
});
