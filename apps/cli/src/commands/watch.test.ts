import { startSimulator } from "@throttle/simulator";
import { expect, onTestFinished, test } from "vitest";
import { chat, cli, jsonLines } from "../../../../fixtures/support/cli.ts";
import { deadUrl, metricsServer } from "../../../../fixtures/support/mock-server.ts";

const WATCH = ["watch", "--gpu-rate-per-hour", 1.5, "--interval", 0.05];

/** Each scrape finds a hundred more tokens. */
function busyServer(onScrape = () => true, model = "m") {
  let scrapes = 0;
  return metricsServer((response, request) => {
    if (!onScrape(++scrapes, request)) return response.writeHead(503).end();
    response.end(`vllm:generation_tokens_total{model_name="${model}"} ${scrapes * 100}\n`);
  });
}

test("counts what a client was told, says SIMULATED, and sums up at Ctrl-C", async () => {
  const { url, model, close } = await startSimulator();
  onTestFinished(close);
  const { child, output, ended } = cli().start(...WATCH, "--url", url, "--json");
  const total = () => jsonLines(output.stdout).at(-1)?.total;
  await expect.poll(total).toBeDefined();
  const { usage } = await (await chat(url, { model })).json();
  await expect.poll(total).toMatchObject({ inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens });
  child.kill("SIGINT");
  const { code, stdout, stderr } = await ended;
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^\$[\d,.]+ per million output.*SIMULATED x ASSUMED/)]);
  expect(jsonLines(stdout)[0]).toMatchObject({ state: "started", total: { usdPerMillion: { output: null } } });
});

test("a log has a line for each scrape, outlives an outage, and lets no name drive the terminal", async () => {
  const url = await busyServer((scrape) => scrape !== 2, "m\u001b[2J\\nforged");
  const { code, stdout } = await cli().run(...WATCH, "--metrics-url", url.origin, "--scrapes", 4);
  const [, failed, recovered] = stdout.match(/^\d{4}-.*/gm);
  expect([code, failed, recovered]).toEqual([0, expect.stringContaining("503"), expect.stringContaining("200 out")]);
  expect(stdout).toMatch(/serving m\?forged[\s\S]*MEASURED x ASSUMED[\s\S]*Output tokens +300\n/);
});

test("it fails when the last scrape that was asked for does", async () => {
  const url = await busyServer((scrape) => scrape === 1);
  const { code, stdout } = await cli().run(...WATCH, "--metrics-url", url, "--scrapes", 2, "--json");
  expect([code, jsonLines(stdout).map(({ state }) => state)]).toEqual([1, ["started", "unreachable"]]);
});

test("a typed server wins over the file's metrics, and gets only a key that was named", async () => {
  const sent = [];
  const url = await busyServer((_, { headers, url: path }) => sent.push([path, headers.authorization]));
  const env = { OPENAI_API_KEY: "usual", MINE: "named" };
  const { run } = cli({ env, yaml: `defaults: { metrics-url: "${await deadUrl()}" }` });
  await run(...WATCH, "--url", `${url.origin}/v1`, "--scrapes", 2);
  await run(...WATCH, "--url", `${url.origin}/v1`, "--scrapes", 2, "--api-key-env", "MINE");
  expect([sent[0], sent[2]]).toEqual([
    ["/metrics", undefined],
    ["/metrics", "Bearer named"],
  ]);
});

test("it stops quietly when its reader goes", async () => {
  const { child, ended } = cli().start(...WATCH, "--metrics-url", await busyServer(), "--json");
  child.stdout.once("data", () => child.stdout.destroy());
  expect(await ended).toMatchObject({ code: 0, stderr: "" });
});

test("a server that is not there at first is an error", async () => {
  const { code, stdout } = await cli().run(...WATCH, "--url", await deadUrl(), "--json");
  expect([code, JSON.parse(stdout).error.message]).toEqual([1, expect.stringMatching(/metrics: nothing is listening/)]);
});

test.each([
  [["--metrics-url", "localhost:8000"], /--metrics-url is not an http.*8000\/metrics/],
  [["--scrapes", 1], /--scrapes must be a whole number from 2/],
  [["--api-key-env", "UNSET"], /variable that is not set/],
])("%j is a usage error", async (flags, message) => {
  const { code, stderr } = await cli().run(...WATCH, "--url", await deadUrl(), ...flags);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});
