import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { echoesIn, echoesOf, PLANTED } from "../../../fixtures/support/echoes.ts";
import { completion, event, JSON_TYPE, mockServer, SSE, USAGE } from "../../../fixtures/support/mock-server.ts";
import { testGateway } from "./test-support/test-gateway.ts";

const PRIVATE = { account: { key: "env:KEY" }, run: { key: "run-key" }, accountKeys: { KEY: PLANTED } };
const KEYED = { headers: { authorization: "Bearer run-key" } };
const ALL = Object.values(echoesOf(PLANTED)).join(" ");
const ERROR = `{"error":{"message":"${ALL}"}}`;

/** Everything that one call leaves behind. */
async function traces(reply, fields) {
  const { chat, ended, database, warnings } = await testGateway(reply, PRIVATE);
  const response = await chat(fields, KEYED);
  const text = await response.text();
  const [record] = await ended();
  const files = readdirSync(dirname(database)).map((name) => readFileSync(join(dirname(database), name), "latin1"));
  const echoes = echoesIn([text, ...response.headers, ...warnings, ...files].join("\n"), PLANTED);
  return { status: response.status, text, record, echoes };
}

test.each([
  ["an error", 401, JSON_TYPE, ERROR],
  ["an answer", 200, JSON_TYPE, ERROR],
  ["a stream's error", 200, SSE, `data: ${ERROR}\n\n`],
])("a key echoed in %s and its headers, split between chunks, is masked", async (_, status, type, body) => {
  const { text, echoes } = await traces(
    async ({ response }) => {
      response.writeHead(status, { ...type, location: `/?${ALL}`, "set-cookie": [`a=${ALL}`, "b=1"] });
      for (const piece of body.match(/[\s\S]{1,23}/g)) await sleep(1, response.write(piece));
      response.end();
    },
    { stream: type === SSE },
  );
  expect([echoes, text.length]).toEqual([[], body.length]);
});

test.each([
  ["gzip", gzipSync, /\*{40}/],
  ["deflate", deflateSync, /\*{40}/],
  ["br", brotliCompressSync, /\*{40}/],
  ["identity", gzipSync, /\*{40}/],
  ["compress", Buffer.from, /cannot check for a key/],
  ["gzip", (text) => gzipSync(text.padEnd(2_000_000)), /cannot check for a key/],
])("an error that comes compressed as %s does not carry the key", async (encoding, compress, said) => {
  const seen = await traces(({ response }) =>
    response.writeHead(401, { "content-encoding": encoding }).end(compress(ERROR)),
  );
  expect(seen).toMatchObject({ status: 401, echoes: [], text: expect.stringMatching(said) });
});

test("an answer that comes compressed is withheld, and its cost is unknown", async () => {
  const seen = await traces(({ response }) =>
    response.writeHead(200, { "content-encoding": "gzip" }).end(gzipSync(ERROR)),
  );
  expect(seen).toMatchObject({ status: 502, echoes: [], record: { cost: { state: "unknown" } } });
  expect(seen.text).toContain("Turn compression off");
});

test("an error that breaks off inside the key does not show its start", async () => {
  const seen = await traces(({ response }) =>
    response.writeHead(401).write(`bad key ${PLANTED.slice(0, -1)}`, () => response.socket.end()),
  );
  expect(seen).toMatchObject({ text: "bad key ", echoes: [] });
});

test.each([false, true])("a key in the server's own words is not recorded (streamed: %s)", async (stream) => {
  const words = { model: PLANTED, service_tier: PLANTED };
  const body = stream
    ? event({ ...words, choices: [], usage: USAGE })
    : JSON.stringify({ ...JSON.parse(completion()), ...words });
  const seen = await traces(({ response }) => response.writeHead(200, stream ? SSE : JSON_TYPE).end(body), { stream });
  expect(seen).toMatchObject({ echoes: [], record: { servedModel: "masked" } });
});

test("neither the gateway nor its caller follows a redirect, so it carries neither's key", async () => {
  const elsewhere = await mockServer();
  const { chat } = await testGateway(
    ({ response }) => response.writeHead(307, { location: elsewhere.url }).end(),
    PRIVATE,
  );
  const { status, headers } = await chat({}, KEYED);
  expect([status, headers.get("x-throttle-location"), elsewhere.calls]).toEqual([307, elsewhere.url, []]);
});
