import { connect } from "node:net";
import { describe, expect, test } from "vitest";
import {
  answer,
  completion,
  DONE,
  deadUrl,
  delta,
  event,
  JSON_TYPE,
  OPENING,
  SSE,
  USAGE,
  usageEvent,
} from "../../../fixtures/support/mock-server.ts";
import { price, testGateway, USUAL_COST, usd } from "./test-support/test-gateway.ts";

const opens = ({ response }) => response.writeHead(200, SSE).write(OPENING);

describe.each([true, false])("streamed: %s", (stream) => {
  test.each([400, 401, 404, 429, 503])("a %i passes as it is and releases the hold", async (status) => {
    const { chat, ended, balance } = await testGateway(({ response }) =>
      response.writeHead(status, { "retry-after": "7" }).end("no"),
    );
    const reply = await chat({ stream });
    expect([reply.status, await reply.text(), reply.headers.get("retry-after")]).toEqual([status, "no", "7"]);
    expect(await ended()).toMatchObject([{ outcome: "not-run", httpStatus: status, usage: undefined }]);
    expect(await balance()).toMatchObject({ spent: 0n, heldLive: 0n, heldUnknown: 0n });
  });

  test("a server that cannot be reached gives a 502 with the cure, and releases the hold", async () => {
    const { chat, ended } = await testGateway(answer, { account: { url: await deadUrl() } });
    const reply = await chat({ stream });
    expect([reply.status, (await reply.json()).error.message]).toEqual([
      502,
      expect.stringContaining("Start the server"),
    ]);
    expect(await ended()).toMatchObject([{ outcome: "not-run", cost: { amount: 0n } }]);
  });

  test.each([
    ["a 500", ({ response }) => response.writeHead(500).end(), 500, "server-error"],
    ["a 504", ({ response }) => response.writeHead(504).end(), 504, "server-error"],
    [
      "a 400 for what the model wrote",
      ({ response }) => response.writeHead(400).end('{"error":{"failed_generation":"x"}}'),
      400,
      "server-error",
    ],
    [
      "a web page",
      ({ response }) => response.writeHead(200, { "content-type": "text/html" }).end("<p>"),
      200,
      "malformed-reply",
    ],
    ["a dropped connection", ({ response }) => response.destroy(), 502, "stream-cut"],
    ["a time-out", () => {}, 504, "timed-out"],
    ["a malformed 200", ({ response }) => response.writeHead(200, JSON_TYPE).end("<html>"), 200, "malformed-reply"],
    [
      "a 200 that is no completion",
      ({ response }) => response.writeHead(200, JSON_TYPE).end("{}"),
      200,
      "malformed-reply",
    ],
  ])("after %s the cost is unknown and the whole hold stays", async (_, reply, status, reason) => {
    const { chat, ended, balance } = await testGateway(reply, { timeoutMs: reason === "timed-out" ? 50 : undefined });
    expect((await chat({ stream })).status).toBe(status);
    const [{ cost, hold }] = await ended();
    expect([cost, hold > 0n]).toEqual([{ state: "unknown", reason, floor: 0n, stillHeld: hold }, true]);
    expect(await balance()).toMatchObject({ spent: 0n, heldUnknown: hold, unknownCalls: 1 });
  });

  test("an answer without usage passes, is unknown, and the log says what to do", async () => {
    const { chat, ended, warnings } = await testGateway((call) => answer(call, null));
    expect(await (await chat({ stream })).text()).toContain("Hello");
    expect(await ended()).toMatchObject([
      { outcome: "completed", usage: undefined, cost: { state: "unknown", reason: "no-usage" } },
    ]);
    expect(warnings).toEqual([expect.stringMatching(/no token usage.*Turn on/)]);
  });

  test("a pool that drains settles exactly after the caller has left", async () => {
    const { chat, ended, upstream } = await testGateway(() => {}, { pool: { "on-cut": "drain" } });
    const leaving = new AbortController();
    const reply = chat({ stream }, { signal: leaving.signal }).catch(() => {});
    await expect.poll(() => upstream.calls.length).toBe(1);
    leaving.abort();
    await reply;
    await chat({ model: "unpriced" });
    answer(upstream.calls[0]);
    expect((await ended(2))[1]).toMatchObject({ outcome: "completed", cost: { amount: USUAL_COST } });
  });
});

test("a stream that breaks off breaks off for the caller too, and is unknown", async () => {
  const { client, ended, upstream } = await testGateway(opens);
  const stream = await client.chat.completions.create({ model: "m", messages: [], stream: true });
  const read = async () => {
    for await (const chunk of stream) if (chunk.choices[0].delta.content) upstream.calls[0].response.destroy();
  };
  await expect(read()).rejects.toThrow();
  const [{ outcome, cost, hold }] = await ended();
  expect([outcome, cost.state, cost.stillHeld]).toEqual(["cut", "unknown", hold]);
});

test("a stream that just stops is not taken for a whole answer, even with a running total", async () => {
  const running = event({
    choices: [{ delta: { content: "x" } }],
    usage: { prompt_tokens: 100, completion_tokens: 1 },
  });
  const { chat, ended } = await testGateway(({ response }) => response.writeHead(200, SSE).end(running + OPENING));
  expect(await (await chat({ stream: true })).text()).toBe(running + OPENING);
  expect(await ended()).toMatchObject([
    { outcome: "cut", usage: undefined, cost: { state: "unknown", floor: usd(0.000315) } },
  ]);
});

test("an error in the stream is charged when usage came with it", async () => {
  const failing = OPENING + event({ error: { message: "x" }, usage: USAGE }) + DONE;
  const { chat, ended } = await testGateway(({ response }) => response.writeHead(200, SSE).end(failing));
  expect(await (await chat({ stream: true })).text()).toBe(failing);
  expect(await ended()).toMatchObject([{ outcome: "failed", cost: { amount: USUAL_COST } }]);
});

test.each([
  ["between two events", opens],
  ["in the middle of an event", ({ response }) => response.writeHead(200, SSE).write(OPENING + OPENING.slice(0, 20))],
  ["before the reply has begun", undefined],
])("a caller that leaves %s closes the upstream call, and its hold narrows but is never $0", async (_, reply) => {
  const { chat, ended, upstream } = await testGateway(reply ?? (() => {}));
  const leaving = new AbortController();
  const begun = chat({ stream: true, max_tokens: 50_000 }, { signal: leaving.signal }).catch(() => {});
  await expect.poll(() => upstream.calls.length).toBe(1);
  if (reply) await (await begun).body.getReader().read();
  leaving.abort();
  const [{ outcome, cost, hold }] = await ended();
  expect([outcome, cost.state, cost.reason]).toEqual(["cancelled", "unknown", "caller-left"]);
  expect([cost.stillHeld > usd(0.004), cost.stillHeld < hold / 10n]).toEqual([true, true]);
  await expect.poll(() => upstream.calls[0].closed).toBe(true);
});

test("a caller that leaves at the last token is still charged exactly", async () => {
  const { chat, ended, upstream } = await testGateway(({ response }) =>
    response.writeHead(200, SSE).write(OPENING + delta({}, "stop")),
  );
  const reader = (await chat({ stream: true })).body.getReader();
  await reader.read();
  await reader.cancel();
  await chat({ model: "unpriced" });
  upstream.calls[0].response.end(usageEvent() + DONE);
  expect((await ended(2))[1]).toMatchObject({ outcome: "completed", cost: { amount: USUAL_COST } });
});

test("callers that vanish at any point leave the gateway up and nothing in flight", async () => {
  const { gateway, chat, balance, upstream } = await testGateway(
    (call) => (call.json.stream ? opens(call) : answer(call)),
    { dollars: 100 },
  );
  const body = JSON.stringify({ model: "m", messages: [], stream: true });
  const request = `POST /v1/chat/completions HTTP/1.1\r\nhost: localhost\r\ncontent-length: ${body.length}\r\n\r\n${body}`;
  const vanish = (text, afterMs) =>
    new Promise((resolve) => {
      const socket = connect(Number(new URL(gateway.url).port), "127.0.0.1")
        .on("error", () => {})
        .on("close", resolve);
      socket.write(text, () => setTimeout(() => socket.resetAndDestroy(), afterMs));
    });
  const texts = [request.slice(0, 20), request.slice(0, -5), request, request + request];
  await Promise.all(Array.from({ length: 80 }, (_, index) => vanish(texts[index % 4], index)));
  expect((await chat()).status).toBe(200);
  await expect.poll(async () => (await balance()).heldLive).toBe(0n);
  await expect.poll(() => upstream.calls.every(({ closed }) => closed)).toBe(true);
});

test("a price that changes in mid-call does not change that call, and holds for the next", async () => {
  const { chat, ended, upstream, ledger } = await testGateway((call) => upstream.calls.length > 1 && answer(call));
  const first = chat();
  await expect.poll(() => upstream.calls.length).toBe(1);
  await ledger.prices.set(price({ input: "30", output: "150" }));
  answer(upstream.calls[0]);
  await first;
  expect((await ended())[0]).toMatchObject({ cost: { amount: USUAL_COST }, priceRevision: price().revision });
  const latestCost = async () => {
    await (await chat()).text();
    return (await ended(upstream.calls.length))[0].cost.amount;
  };
  await expect.poll(latestCost).toBe(USUAL_COST * 10n);
});

test.each([
  ["metered", { state: "unknown", reason: "no-cache-read-rate", floor: usd(0.00042), stillHeld: USUAL_COST }],
  ["self-hosted", { state: "estimated", amount: USUAL_COST }],
])("cached tokens with no rate on a %s account are never free", async (billing, cost) => {
  const cached = completion({ ...USAGE, prompt_tokens_details: { cached_tokens: 60 } });
  const { chat, ended } = await testGateway(({ response }) => response.writeHead(200, JSON_TYPE).end(cached), {
    account: { billing },
  });
  await chat();
  expect(await ended()).toMatchObject([{ cost, usage: { cacheRead: 60 } }]);
});

test("closing lets calls finish, and cuts and records those that outlast the drain", async () => {
  const { chat, gateway, upstream, ended } = await testGateway(opens);
  const [finishing, endless] = [await chat({ stream: true }), await chat({ stream: true })];
  const closed = gateway.close();
  upstream.calls[0].response.end(delta({}, "stop") + usageEvent() + DONE);
  expect(await finishing.text()).toContain("[DONE]");
  await Promise.all([gateway.close(0), closed]);
  await expect(endless.text()).rejects.toThrow();
  expect((await ended(2)).map(({ cost }) => cost.state)).toEqual(["unknown", "estimated"]);
});

test("a request is changed and sent however deeply it nests", async () => {
  const { baseURL, ended } = await testGateway();
  const body = `{"model":"m","messages":[],"stream":true,"stream_options":{"x":${"[".repeat(50_000)}${"]".repeat(50_000)}}}`;
  expect((await fetch(`${baseURL}/chat/completions`, { method: "POST", body })).ok).toBe(true);
  expect(await ended()).toMatchObject([{ outcome: "completed" }]);
});

test("a connection that never sends anything does not delay closing", async () => {
  const { gateway } = await testGateway();
  const socket = connect(Number(new URL(gateway.url).port), "127.0.0.1").on("error", () => {});
  await fetch(`${gateway.url}/health`);
  await gateway.close(3_600_000);
  await expect.poll(() => socket.destroyed).toBe(true);
});
