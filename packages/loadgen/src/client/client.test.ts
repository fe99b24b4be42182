import { expect, onTestFinished, test, vi } from "vitest";
import { answer, deadUrl, JSON_TYPE, mockServer, OPENING, SSE } from "../../../../fixtures/support/mock-server.ts";
import { targetOf } from "../test-support/loads.ts";
import { Client } from "./client.ts";

function complete(url, target) {
  const client = new Client(targetOf(url, target));
  onTestFinished(() => client.close());
  return client.complete({ body: "{}", streamed: false });
}

test("a failure names its cause, and never the key", async () => {
  const echo = await mockServer(({ response, headers }) =>
    response.writeHead(401, JSON_TYPE).end(JSON.stringify({ error: { message: headers.authorization } })),
  );
  const cut = await mockServer(({ response }) => response.writeHead(200, SSE).write(OPENING, () => response.destroy()));
  const silent = await mockServer(() => {});
  const outcomes = [
    await complete(echo.url, { apiKey: "CANARY123" }),
    await complete(await deadUrl()),
    await complete(cut.url),
    await complete(silent.url, { timeoutMs: 20 }),
  ];
  expect(outcomes).toMatchObject([
    { code: "http-401", problem: expect.stringContaining("401 (Bearer *********)") },
    { code: "unreachable", problem: expect.stringMatching(/Cannot reach .* nothing is listening/) },
    { code: "lost" },
    { code: "timeout", problem: expect.stringContaining("--request-timeout") },
  ]);
});

test("it follows no redirect, and uses no proxy that the environment names", async () => {
  const elsewhere = await mockServer();
  for (const name of ["HTTP_PROXY", "http_proxy", "ALL_PROXY"]) vi.stubEnv(name, elsewhere.url);
  for (const name of ["NO_PROXY", "no_proxy"]) vi.stubEnv(name, "");
  onTestFinished(() => vi.unstubAllEnvs());
  const moved = await mockServer(({ response }) =>
    response.writeHead(307, { location: `${elsewhere.url}/chat/completions` }).end(),
  );
  expect((await complete(moved.url)).problem).toContain("Redirects are not followed");
  expect([moved.calls.length, elsewhere.calls.length]).toEqual([1, 0]);
});

test.each([
  ["uvicorn", 1],
  ["llama.cpp", 3],
])("three requests to %s take %i connections", async (name, connections) => {
  const sockets = new Set();
  const server = await mockServer((call) => {
    sockets.add(call.response.setHeader("server", name).socket);
    answer(call);
  });
  const client = new Client(targetOf(server.url));
  for (const _ of [1, 2, 3]) await client.complete({ body: "{}", streamed: false });
  await client.close();
  expect([server.calls.length, sockets.size]).toEqual([3, connections]);
});

test("a reply may be exactly as large as the limit, and an endless one is cut off", async () => {
  const server = await mockServer(answer);
  const { length } = await (await fetch(`${server.url}/chat/completions`, { method: "POST", body: "{}" })).text();
  expect((await complete(server.url, { maxResponseBytes: length })).kind).toBe("valid");
  expect((await complete(server.url, { maxResponseBytes: length - 1 })).code).toBe("too-large");
  const endless = await mockServer(({ response }) => response.writeHead(200, SSE).write(OPENING.repeat(100)));
  expect((await complete(endless.url, { maxResponseBytes: 1000 })).code).toBe("too-large");
  await expect.poll(() => endless.calls[0].closed).toBe(true);
});
