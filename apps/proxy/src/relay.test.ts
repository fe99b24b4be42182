import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import {
  answer,
  completion,
  DONE,
  delta,
  JSON_TYPE,
  OPENING,
  SSE,
  usageEvent,
} from "../../../fixtures/support/mock-server.ts";
import { testGateway, USUAL_COST } from "./test-support/test-gateway.ts";

const messages = [{ role: "user", content: "Hi" }];

test("bodies, queries and headers pass as they are, both ways", async () => {
  const { baseURL, upstream, ended } = await testGateway(({ response }) =>
    response.writeHead(200, { ...JSON_TYPE, "x-ratelimit-remaining-tokens": "9" }).end(completion()),
  );
  const body = '{ "model" : "m", "messages": [], "max_tokens": 5, "seed": 12345678901234567890, "new": "é" }';
  const headers = { authorization: "Bearer mine", "openai-beta": "x", "x-throttle-tags": "a,b" };
  const reply = await fetch(`${baseURL}/chat/completions?api-version=1`, { method: "POST", body, headers });
  expect([await reply.text(), reply.headers.get("x-ratelimit-remaining-tokens")]).toEqual([completion(), "9"]);
  const [call] = upstream.calls;
  expect([call.body.toString(), call.url]).toEqual([body, "/v1/chat/completions?api-version=1"]);
  expect(call.headers).toMatchObject({
    authorization: "Bearer mine",
    "openai-beta": "x",
    "accept-encoding": "identity",
  });
  expect(call.headers).not.toHaveProperty("x-throttle-tags");
  expect(await ended()).toMatchObject([
    { id: reply.headers.get("x-throttle-request-id"), servedModel: "served", labels: { tags: "a,b" }, controls: [] },
  ]);
});

test("each chunk reaches the caller before the next is written", async () => {
  const { chat, upstream } = await testGateway(({ response }) => response.writeHead(200, SSE).flushHeaders());
  const reader = (await chat({ stream: true })).body.pipeThrough(new TextDecoderStream()).getReader();
  for (const chunk of [delta({ content: "one" }), ": ping\n\n", delta({ content: "two" })]) {
    upstream.calls[0].response.write(chunk);
    expect((await reader.read()).value).toBe(chunk);
  }
});

test.each([true, false])("a stream is metered, and shows its usage only to a caller that asked (%s)", async (asked) => {
  const { chat, ended } = await testGateway();
  const reply = await chat({ stream: true, stream_options: { include_usage: asked } });
  expect(await reply.text()).toBe(OPENING + delta({}, "stop") + (asked ? usageEvent() : "") + DONE);
  expect(reply.headers.get("x-throttle-controls")).toBe(asked ? null : "stream-usage");
  expect(await ended()).toMatchObject([
    { cost: { state: "estimated", amount: USUAL_COST }, controls: asked ? [] : ["stream-usage"] },
  ]);
});

test("the official client gets parallel tool calls whole", async () => {
  const piece = (index, fields) => delta({ tool_calls: [{ index, ...fields }] });
  const opening = (index, name) => piece(index, { id: name, type: "function", function: { name, arguments: '{"x":' } });
  const rest = (index) => piece(index, { function: { arguments: `${index}}` } });
  const stream = [
    OPENING,
    opening(0, "a"),
    opening(1, "b"),
    rest(0),
    rest(1),
    delta({}, "tool_calls"),
    usageEvent(),
    DONE,
  ];
  const { client, ended } = await testGateway(({ response }) => response.writeHead(200, SSE).end(stream.join("")));
  const message = await client.chat.completions.stream({ model: "m", messages }).finalMessage();
  expect(message.tool_calls.map((call) => call.function)).toEqual([
    { name: "a", arguments: '{"x":0}' },
    { name: "b", arguments: '{"x":1}' },
  ]);
  expect(await ended()).toMatchObject([{ outcome: "completed", cost: { amount: USUAL_COST } }]);
});

test("a caller that stops reading stops the server, and then gets every byte", async () => {
  const chunk = delta({ content: "x".repeat(64_000) });
  const total = 2000;
  let written = 0;
  const { baseURL, ended } = await testGateway(async ({ response }) => {
    response.writeHead(200, SSE);
    for (; written < total; written++) if (!response.write(chunk)) await once(response, "drain");
    response.end(delta({}, "stop") + usageEvent() + DONE);
  });
  const sent = request(`${baseURL}/chat/completions`, { method: "POST" }).end(
    JSON.stringify({ model: "m", messages, stream: true }),
  );
  const [reply] = await once(sent, "response");
  let before = -1;
  const progress = () => {
    const since = written - before;
    before = written;
    return since;
  };
  await expect.poll(progress, { interval: 300 }).toBe(0);
  expect(written).toBeLessThan(total / 2);
  let received = 0;
  for await (const piece of reply) received += piece.length;
  expect(received).toBe(total * chunk.length + (delta({}, "stop") + DONE).length);
  expect(await ended()).toMatchObject([{ outcome: "completed" }]);
});

test("large bodies that reuse memory each arrive as they were sent", async () => {
  const { chat, upstream } = await testGateway(answer, { dollars: 1000 });
  const send = async (index) =>
    (await chat({ user: `${index}`, messages: [{ content: `${index},`.repeat(40_000 + index) }] })).text();
  for (let round = 0; round < 5; round++)
    await Promise.all(Array.from({ length: 8 }, (_, at) => send(99 - round * 8 - at)));
  const intact = upstream.calls.filter(
    ({ json }) => json.messages[0].content === `${json.user},`.repeat(40_000 + Number(json.user)),
  );
  expect(intact).toHaveLength(40);
});

test("a body sent in pieces with no length arrives whole", async () => {
  const { baseURL, upstream } = await testGateway();
  const body = JSON.stringify({ model: "m", max_tokens: 5, messages: [{ content: "é".repeat(50_000) }] });
  const sent = request(`${baseURL}/chat/completions`, { method: "POST" });
  for (const piece of body.match(/.{1,7001}/g)) sent.write(piece);
  await once(sent.end(), "response");
  expect(upstream.calls[0].body.toString()).toBe(body);
});

test("the model list and the health check are free", async () => {
  const { client, gateway, ledger } = await testGateway(answer, { dollars: 0 });
  expect((await client.models.list()).data).toEqual([{ id: "m" }]);
  expect(await (await fetch(`${gateway.url}/health`)).json()).toEqual({ status: "ok" });
  expect(await ledger.requests({ limit: 1 })).toEqual([]);
});

test.each([200, 400])("a %i with a file name that is not ASCII passes", async (status) => {
  const { chat, ended } = await testGateway(({ response }) =>
    response.socket.end(
      `HTTP/1.1 ${status} X\r\ncontent-length: 2\r\ncontent-disposition: inline; filename="é"\r\n\r\n{}`,
      "latin1",
    ),
  );
  expect([await (await chat()).text(), (await ended())[0].httpStatus]).toEqual(["{}", status]);
});

test.each([
  ["its length", (body) => `content-length: ${body.length}\r\n\r\n${body}`],
  ["chunks", (body) => `transfer-encoding: chunked\r\n\r\n${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n`],
  ["the connection alone", (body) => `\r\n${body}`],
])("a large reply framed by %s, from a server that then hangs up, arrives whole", async (_, frame) => {
  for (const bytes of [20_000, 70_000, 3_000_000]) {
    const body = completion().replace("Hello", "x".repeat(bytes));
    const { chat, ended } = await testGateway(({ response }) =>
      response.socket.end(`HTTP/1.1 200 OK\r\nconnection: close\r\n${frame(body)}`),
    );
    expect((await (await chat()).text()).length).toBe(body.length);
    expect(await ended()).toMatchObject([{ outcome: "completed", cost: { amount: USUAL_COST } }]);
  }
});

test("a connection to llama.cpp, which closes it unannounced, is not used twice", async () => {
  const sockets = new Set();
  const { baseURL } = await testGateway((call) => {
    sockets.add(call.response.setHeader("server", "llama.cpp").socket);
    answer(call);
  });
  const body = JSON.stringify({ model: "m", messages, max_tokens: 5, stream: true });
  for (const _ of [1, 2, 3]) await (await fetch(`${baseURL}/chat/completions`, { method: "POST", body })).text();
  expect(sockets.size).toBe(3);
});
