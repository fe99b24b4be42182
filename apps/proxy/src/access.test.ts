import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { answer, event, SSE } from "../../../fixtures/support/mock-server.ts";
import { testGateway } from "./test-support/test-gateway.ts";

const BODY = JSON.stringify({ model: "m", messages: [], max_tokens: 5 });
const REAL_KEY = "sk-real-CANARY-0123456789";
const PRIVATE = { account: { key: "env:KEY" }, run: { key: "run-key" }, accountKeys: { KEY: REAL_KEY } };

async function send(url, { path = "/v1/chat/completions", headers = {}, body = BODY }) {
  const [reply] = await once(request(url, { path, method: "POST", headers, agent: false }).end(body), "response");
  reply.resume();
  return [reply.statusCode, reply.headers["x-throttle-refusal"]];
}

test.each([
  [{ headers: { host: "elsewhere.example" } }, 403, "foreign-origin"],
  [{ headers: { host: "localhost.elsewhere.example" } }, 403, "foreign-origin"],
  [{ headers: { origin: "https://elsewhere.example" } }, 403, "foreign-origin"],
  [{ headers: { origin: "null" } }, 403, "foreign-origin"],
  [{ headers: { "x-throttle-budget": "unbudgeted" } }, 403, "unknown-budget"],
  [{ headers: { "x-throttle-tags": "x".repeat(513) } }, 400, "invalid-request"],
  [{ headers: { "content-encoding": "compress" } }, 415, "compressed-body"],
  [{ headers: { "content-encoding": "gzip" } }, 400, "compressed-body"],
  [{ headers: { "x-throttle-max-cost": "lots" } }, 400, "invalid-request"],
  [{ body: "{" }, 400, "invalid-request"],
  [{ body: "" }, 400, "invalid-request"],
  [{ body: BODY.replace('"m"', '"other"') }, 404, "no-pool"],
  [{ path: "/v1/images/generations" }, 404, "unmetered-route"],
  [{ path: "/v1/messages" }, 404, "no-pool"],
  [{ path: "/v1/models/%2e%2e/admin" }, 404, "unknown-route"],
  [{ path: "/admin" }, 404, "unknown-route"],
])("bad request %# is refused by name, and not sent", async (options, status, cause) => {
  const { gateway, upstream } = await testGateway(answer, { pool: { models: ["m"] } });
  expect(await send(gateway.url, options)).toEqual([status, cause]);
  expect(upstream.calls).toEqual([]);
});

test.each([{}, { "transfer-encoding": "chunked" }])(
  "a body may reach the limit and not pass it (%j)",
  async (headers) => {
    const { gateway } = await testGateway(answer, { maxBodyBytes: 100_000 });
    expect(await send(gateway.url, { headers, body: BODY.padEnd(100_000) })).toEqual([200, undefined]);
    expect(await send(gateway.url, { headers, body: BODY.padEnd(100_001) })).toEqual([413, "body-too-large"]);
  },
);

test("a client that is still uploading far too much gets to read why it was refused", async () => {
  const { chat } = await testGateway(answer, { maxBodyBytes: 1024 * 1024 });
  expect((await (await chat({ user: "x".repeat(30_000_000) })).json()).error.message).toMatch(
    /limit of 1 MiB.*--max-body-mib/,
  );
});

test("a full pool is a short wait", async () => {
  const { chat, upstream } = await testGateway(({ response }) => response.writeHead(200, SSE).flushHeaders(), {
    account: { "max-in-flight": "1" },
  });
  await chat({ stream: true });
  expect([(await chat()).status, upstream.calls.length]).toEqual([429, 1]);
});

test("a private gateway needs its key, and swaps it for the account's", async () => {
  const { gateway, upstream } = await testGateway(answer, PRIVATE);
  for (const headers of [{}, { authorization: "Bearer run-kex" }, { authorization: `Bearer ${REAL_KEY}` }]) {
    expect(await send(gateway.url, { headers })).toEqual([401, "unauthenticated"]);
  }
  expect(await send(gateway.url, { headers: { "x-api-key": "run-key" } })).toEqual([200, undefined]);
  expect(upstream.calls.map(({ headers }) => [headers.authorization, headers["x-api-key"]])).toEqual([
    [`Bearer ${REAL_KEY}`, undefined],
  ]);
});

test.each([
  ["an error, split between chunks", 404, (key) => [key.slice(0, 15), key.slice(15)]],
  ["a stream's error", 200, (key) => event({ error: { message: key } }).match(/[\s\S]{1,9}/g)],
])("a key echoed in %s reaches neither the caller nor the disk", async (_, status, pieces) => {
  const { chat, ended, database, warnings } = await testGateway(async ({ response, headers }) => {
    response.writeHead(status, { ...SSE, "x-echo": headers.authorization });
    for (const piece of pieces(headers.authorization))
      await new Promise((resolve) => response.write(piece, () => setTimeout(resolve, 2)));
    response.end();
  }, PRIVATE);
  const reply = await chat(
    { stream: true, messages: [{ content: "CANARY prompt" }] },
    { headers: { authorization: "Bearer run-key" } },
  );
  const text = await reply.text();
  await ended();
  const files = readdirSync(dirname(database)).map((name) => readFileSync(join(dirname(database), name), "latin1"));
  expect(text).toContain("*".repeat(REAL_KEY.length));
  expect([text, ...reply.headers.values(), ...warnings, ...files].filter((each) => each.includes("CANARY"))).toEqual(
    [],
  );
});
