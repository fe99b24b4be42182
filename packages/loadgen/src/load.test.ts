import { serverUrlSchema } from "@throttle/protocols";
import { expect, onTestFinished, test } from "vitest";
import {
  answer,
  DONE,
  deadUrl,
  delta,
  event,
  JSON_TYPE,
  mockServer,
  OPENING,
  SSE,
  usageEvent,
} from "../../../fixtures/support/mock-server.ts";
import { StreamSample } from "./client/stream-sample.ts";
import { BUILT_IN_PROMPTS, Client, DEFAULT_LIMITS, exceededLimit, parsePrompts, runClosedLoop } from "./index.ts";

const PLAN = {
  prompts: BUILT_IN_PROMPTS,
  promptCache: "cold",
  warmup: 1,
  blocks: 3,
  requestsPerBlock: 4,
  concurrency: 2,
  maxTokens: 64,
};
const STOP = delta({}, "stop");

function clientOf(url, target = {}) {
  const client = new Client({ url: serverUrlSchema.parse(url), timeoutMs: 20_000, ...target });
  onTestFinished(() => client.close());
  return client;
}

test.each([
  ["text", { content: "Hi" }, "stop"],
  ["reasoning", { reasoning: "Hm" }, "stop"],
  ["only reasoning_content", { reasoning_content: "Hm" }, "length"],
  ["a tool call", { tool_calls: [{ function: { name: "f" } }] }, "tool_calls"],
])("the first token is %s, not the role before it", (_, output, finish) => {
  const stream = new StreamSample(0);
  const chunks = {
    5: delta({ role: "assistant" }),
    200: delta(output),
    240: delta(output),
    300: delta({}, finish) + usageEvent() + DONE,
  };
  for (const [atMs, text] of Object.entries(chunks)) stream.push(Buffer.from(text), Number(atMs));
  expect(stream.finish(301)).toMatchObject({
    firstOutputMs: 200,
    lastOutputMs: 240,
    inputTokens: 100,
    outputTokens: 20,
  });
});

test.each([
  ["no usage", OPENING + STOP + DONE, "no token usage"],
  ["zero usage", OPENING + STOP + usageEvent({ prompt_tokens: 0, completion_tokens: 0 }) + DONE, "no token usage"],
  ["no finish reason", OPENING + usageEvent() + DONE, "no finish reason"],
  ["no [DONE]", OPENING + STOP + usageEvent(), "no [DONE]"],
  ["an error event", OPENING + event({ error: { message: "x" } }), "error in the middle"],
  ["an aborted answer", OPENING + delta({}, "abort") + usageEvent() + DONE, '"abort"'],
  ["no output", delta({ role: "assistant" }) + STOP + usageEvent() + DONE, "empty answer"],
  ["no role", delta({ content: "Hi" }) + STOP + usageEvent() + DONE, "no assistant role"],
  ["broken JSON", `${OPENING}data: {"cho\n\n${STOP}${usageEvent()}${DONE}`, "malformed"],
  ["a web page", "<html>Welcome</html>", "malformed"],
])("a 200 with %s stops the run", async (_, body, cause) => {
  const server = await mockServer(({ response }) => response.writeHead(200, SSE).end(body));
  await expect(runClosedLoop(clientOf(server.url), "m", PLAN)).rejects.toThrow(cause);
  expect(server.calls).toHaveLength(1);
});

test("failures name their cause, and never the key", async () => {
  const complete = (url, target) => clientOf(url, target).complete("m", BUILT_IN_PROMPTS[0], 8);
  const echo = await mockServer(({ response, headers }) =>
    response.writeHead(401, JSON_TYPE).end(JSON.stringify({ error: { message: headers.authorization } })),
  );
  const moved = await mockServer(({ response }) =>
    response.writeHead(307, { location: `${echo.url}/chat/completions` }).end(),
  );
  await expect(complete(moved.url)).rejects.toThrow("Redirects are not followed");
  expect(echo.calls).toHaveLength(0);
  await expect(complete(echo.url, { apiKey: "CANARY123" })).rejects.toThrow("401 (Bearer *********)");
  await expect(complete(await deadUrl())).rejects.toThrow(/Cannot reach .* nothing is listening/);
  await expect(complete((await mockServer(() => {})).url, { timeoutMs: 20 })).rejects.toThrow("--request-timeout");
});

test("cold prompts share no start, within a run or between runs, and warm ones repeat", async () => {
  const starts = async (promptCache) => {
    const server = await mockServer();
    const plan = { ...PLAN, promptCache, prompts: [[{ role: "system", content: "Shared" }, ...BUILT_IN_PROMPTS[0]]] };
    for (const _ of [1, 2]) await runClosedLoop(clientOf(server.url), "m", plan);
    return [0, 1].map((at) => new Set(server.calls.map(({ json }) => json.messages[at].content.slice(0, 10))).size);
  };
  expect([await starts("cold"), await starts("warm")]).toEqual([
    [1, 26],
    [1, 1],
  ]);
});

test("200 requests at once are 200 at the server", async () => {
  const server = await mockServer(() => server.calls.length === 200 && server.calls.map((call) => answer(call)));
  const plan = { ...PLAN, warmup: 0, blocks: 1, requestsPerBlock: 200, concurrency: 200 };
  expect((await runClosedLoop(clientOf(server.url), "m", plan))[0].samples).toHaveLength(200);
});

test.each([
  ["maxRequests", 13, "--max-requests"],
  ["maxTokensPerRequest", 64, "--max-tokens-per-request"],
  ["maxTotalRequestedTokens", 832, "--max-total-requested-tokens"],
  ["maxConcurrency", 2, "--max-concurrency"],
  ["maxEstimatedSpend", 1_000_000_000n, "--max-estimated-spend"],
])("%s allows exactly its limit", (name, limit, flag) => {
  const exceeded = (value) => exceededLimit(PLAN, 12_000_000_000n, { ...DEFAULT_LIMITS, [name]: value });
  expect(exceeded(limit)).toBeUndefined();
  expect(exceeded(typeof limit === "bigint" ? limit - 1n : limit - 1)).toContain(flag);
});

test("a prompts file may have blank lines, CRLF and other keys, and a fault names its line", () => {
  expect(parsePrompts('\r\n{"prompt": "a", "id": 1}\r\n\r\n').prompts).toEqual([[{ role: "user", content: "a" }]]);
  const both = '{"prompt": "a", "messages": [{"role": "user", "content": "b"}]}';
  for (const bad of ["plain text", '{"prompt": " "}', '{"messages": []}', both]) {
    expect(parsePrompts(`{"prompt": "a"}\n\n${bad}`)).toMatchObject({ kind: "invalid", line: 3 });
  }
});
