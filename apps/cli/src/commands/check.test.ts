import { startSimulator } from "@throttle/simulator";
import { expect, onTestFinished, test } from "vitest";
import { cli } from "../../../../fixtures/support/cli.ts";
import { answer, deadUrl, mockServer } from "../../../../fixtures/support/mock-server.ts";

const RATE = ["--gpu-hourly-rate", "1.50"];

async function simulator(options) {
  const server = await startSimulator({ decodeStepMs: 0.2, ...options });
  onTestFinished(() => server.close());
  return server;
}

test("a cold check counts the same input as a warm one, and says what the tags added", async () => {
  const { url, calls } = await mockServer((call) => {
    const words = call.json.messages.flatMap(({ content }) => content.split(" ")).length;
    answer(call, { prompt_tokens: words, completion_tokens: 5 });
  });
  const { json } = cli();
  const cold = await json("check", "--url", url, ...RATE);
  expect(calls.filter((call) => call.json.max_tokens === 1)).toHaveLength(8);
  const warm = await json("check", "--url", url, ...RATE, "--warm-cache");
  const inputs = ({ blocks }) => blocks.map(({ inputTokens }) => inputTokens);
  expect([inputs(cold), cold.tagTokens, warm.tagTokens]).toEqual([inputs(warm), 20, 0]);
});

test("a server's metrics show what changed and that it restarted", async () => {
  const first = await simulator({ prefixCaching: true });
  const { json, run } = cli();
  const check = ["check", "--url", first.url, ...RATE, "--max-tokens", 4];
  const before = await json(...check);
  await first.close();
  await simulator({ port: Number(new URL(first.url).port), prefixCaching: false });
  expect((await run(...check, "--no-save")).stdout).toMatch(/Changed +metrics.\S*prefix_caching: True -> False/);
  expect((await json(...check, "--no-save")).metrics.startedAt).toBeGreaterThan(before.metrics.startedAt);
  expect(await json(...check, "--no-metrics")).toMatchObject({ comparison: { changes: [] } });
});

test("metrics that were named and cannot be read are a warning, and get no key", async () => {
  const [server, other] = [await mockServer(), await mockServer()];
  const { run } = cli({ env: { KEY: "the-key" } });
  const check = ["check", "--url", server.url, ...RATE, "--api-key-env", "KEY"];
  expect((await run(...check)).stderr).not.toMatch(/metrics/);
  expect(await run(...check, "--metrics-url", await deadUrl())).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/warning: Cannot reach/),
  });
  await run(...check, "--metrics-url", other.url);
  expect(other.gets.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined]);
});

test("a month is projected at the measured price", async () => {
  const { url } = await mockServer();
  const { monthly, usdPerMillion } = await cli().json("check", "--url", url, ...RATE, "--monthly-tokens", "500M");
  expect(monthly).toMatchObject({
    tokens: 500e6,
    usd: { mean: expect.closeTo(usdPerMillion.output.mean * 500, 6) },
    changeUsd: null,
    label: "PROJECTED",
  });
});

test("a check whose output changed is marked, and does not become a price unasked", async () => {
  let tokens = 20;
  const { url } = await mockServer((call) => answer(call, { prompt_tokens: 9, completion_tokens: tokens }));
  const { json, run } = cli();
  await json("check", "--url", url, ...RATE);
  tokens = 60;
  const { id } = await json("check", "--url", url, ...RATE);
  expect((await run("check", "--history")).stdout).toContain("output-changed");
  const set = ["prices", "set", "m", "--from-check"];
  const runs = [await run(...set), await run("breakeven"), await run(...set, id)];
  expect(runs.map(({ code }) => code)).toEqual([2, 2, 0]);
});
