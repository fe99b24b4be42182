import { serverUrlSchema } from "@throttle/protocols";
import { expect, test } from "vitest";
import { metricsServer } from "../../../../fixtures/support/mock-server.ts";
import { metricsUrlOf, scrape } from "./scrape.ts";

const PATIENT = { timeoutMs: 20_000 };

test("sends the key, and takes llama.cpp's start time from its header", async () => {
  const url = await metricsServer((response, { headers }) => {
    response.writeHead(headers.authorization === "Bearer k" ? 200 : 401, { "Process-Start-Time-Unix": "2500000" });
    response.end("llamacpp:tokens_predicted_total 4\n");
  });
  const { reading } = await scrape(url, { ...PATIENT, apiKey: "k" });
  expect(reading).toMatchObject({ engine: "llama.cpp", startedAt: 2.5, counters: { outputTokens: 4 } });
});

test.each([
  ["a 404", (response) => response.writeHead(404).end("404 page not found"), /Ollama has none/],
  ["a 501", (response) => response.writeHead(501).end("{}"), /with --metrics/],
  ["a 401", (response) => response.writeHead(401).end(), /--api-key-env/],
  ["a redirect", (response) => response.writeHead(302, { location: "/login" }).end(), /not followed/],
  ["a page", (response) => response.end("<html>"), /\/metrics sent an HTML page/],
  ["a flood", (response) => response.end(Buffer.alloc(8 * 2 ** 20 + 1, "#")), /over 8 MiB/],
  ["a cut body", (response) => response.write("a 1\n", () => response.destroy()), /closed the connection early/],
])("explains %s, and keeps the query to itself", async (_, respond, problem) => {
  const url = await metricsServer(respond);
  url.search = "key=hunter2hunter2";
  const result = await scrape(url, PATIENT);
  expect(result.problem).toMatch(problem);
  expect(result.problem).not.toContain("hunter2");
});

test("gives up on a server that never answers", async () => {
  const url = await metricsServer(() => {});
  expect(await scrape(url, { timeoutMs: 50 })).toMatchObject({ kind: "failed", code: "timeout" });
});

test("stops when it is cancelled", async () => {
  const stop = new AbortController();
  const url = await metricsServer(() => stop.abort());
  expect(await scrape(url, { ...PATIENT, signal: stop.signal })).toEqual({ kind: "cancelled" });
});

test("looks for metrics beside /v1", () => {
  const beside = (url) => metricsUrlOf(serverUrlSchema.parse(url)).href;
  expect(beside("http://localhost:8000")).toBe("http://localhost:8000/metrics");
  expect(beside("http://localhost/a/v1/chat/completions")).toBe("http://localhost/a/metrics");
});
