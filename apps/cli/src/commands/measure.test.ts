import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { usdSchema } from "@throttle/pricing";
import { startSimulator } from "@throttle/simulator";
import { expect, onTestFinished, test } from "vitest";
import { chat, cli, ROOT } from "../../../../fixtures/support/cli.ts";
import { answer, deadUrl, JSON_TYPE, mockServer } from "../../../../fixtures/support/mock-server.ts";

const RATE = ["--gpu-hourly-rate", "1.50"];

test("cost finds the only model, labels every figure, and keeps progress off stdout", async () => {
  const server = await mockServer();
  const { code, stdout, stderr } = await cli().run("cost", "--endpoint-url", server.url, ...RATE, "--num-requests", 3);
  expect([code, server.calls.length]).toEqual([0, 4]);
  expect(stdout).toMatch(
    /^\$[\d.,]+ per million output tokens \[MEASURED x ASSUMED]\n95% interval \$[\d.,]+ to \$[\d.,]+, for m at http/,
  );
  expect(stdout.split("\n").filter((line) => /^ .*\d/.test(line) && !/MEASURED|ASSUMED/.test(line))).toEqual([]);
  expect(stderr).toMatch(/\[#+] 4\/4 requests/);
});

test("cost is the rate times the time over the server's tokens, and sends no ambient key", async () => {
  const server = await mockServer();
  const { usdPerMillion, totals } = await cli({ env: { OPENAI_API_KEY: "ambient" } }).json(
    "cost",
    "--url",
    server.url,
    ...RATE,
  );
  expect(totals).toMatchObject({ requests: 20, inputTokens: 2000, outputTokens: 400 });
  expect(usdPerMillion.output.mean).toBeCloseTo(((totals.seconds * 1.5) / 3600 / 400) * 1e6, 6);
  expect(usdPerMillion.input.mean * 5).toBeCloseTo(usdPerMillion.output.mean, 6);
  expect(server.calls.filter(({ headers }) => headers.authorization)).toEqual([]);
});

test("a measurement of the simulator is not called MEASURED", async () => {
  const simulator = await startSimulator({ decodeStepMs: 0.1 });
  onTestFinished(() => simulator.close());
  const prompts = join(ROOT, "fixtures/prompts.jsonl");
  const { stdout } = await cli().run(
    "cost",
    "--url",
    simulator.url,
    ...RATE,
    "--num-requests",
    2,
    "--prompts",
    prompts,
  );
  expect([stdout.includes("SIMULATED"), stdout.includes("MEASURED")]).toEqual([true, false]);
});

test("a plan over a limit sends nothing at all", async () => {
  const server = await mockServer();
  const { code, stderr } = await cli().run("check", "--url", server.url, ...RATE, "--max-requests", 28);
  expect([code, server.calls, server.gets]).toEqual([2, [], []]);
  expect(stderr).toMatch(/29 requests, over the limit of 28.*--max-requests/);
});

test.each([
  ["an unreachable URL", deadUrl, 1, /Cannot reach .* Start the server/],
  ["no usage", async () => (await mockServer((call) => answer(call, null))).url, 1, /no token usage.*include_usage/],
  [
    "a malformed 200",
    async () => (await mockServer(({ response }) => response.writeHead(200, JSON_TYPE).end("{}"))).url,
    1,
    /malformed.*Check/,
  ],
  [
    "two models",
    async () => (await mockServer(answer, { models: [{ id: "a" }, { id: "b" }] })).url,
    2,
    /2 models \(a, b\). Choose one with --model/,
  ],
  ["no scheme", () => "localhost:8000", 2, /--url is not an http/],
])("%s gives one line with the cause and the cure, and nothing is saved", async (_, urlOf, exitCode, message) => {
  const { run, home } = cli();
  const { code, stdout, stderr } = await run("check", "--url", await urlOf(), ...RATE);
  expect([code, stdout, existsSync(join(home, "checks"))]).toEqual([exitCode, "", false]);
  expect(stderr.split("\n").filter((line) => line && !line.startsWith("Measuring"))).toEqual([
    expect.stringMatching(message),
  ]);
});

test("the time limit and Ctrl-C each stop a run", async () => {
  const server = await mockServer(() => {});
  const { run, start } = cli();
  const { child, ended } = start("cost", "--url", server.url, ...RATE);
  await expect.poll(() => server.calls.length).toBe(1);
  child.kill("SIGINT");
  expect((await ended).code).toBe(130);
  expect(await run("cost", "--url", server.url, ...RATE, "--max-elapsed-seconds", 0.3)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--max-elapsed-seconds"),
  });
});

test("check keeps its history, and fails the gate on a calibrated rise in cost", async () => {
  let delayMs = 25;
  const server = await mockServer(async (call) => answer(await sleep(delayMs, call)));
  const { json, run, home } = cli();
  const check = ["check", "--url", server.url, ...RATE, "--requests-per-block", 2, "--warmup", 4];
  const first = await json(...check);
  expect([first.verdict, first.costChangePercent]).toEqual([null, null]);
  expect(await json(...check)).toMatchObject({ verdict: "not-calibrated", comparison: { baselineId: first.id } });
  expect((await run(...check, "--fail-if-costlier", 5)).code).toBe(5);

  delayMs = 600;
  const gated = await run(...check, "--config", "slots=1", "--no-save", "--fail-if-costlier", 5, "--json", "out.json");
  expect([gated.code, gated.stdout]).toEqual([
    4,
    expect.stringMatching(/config.slots: \(not set\) -> 1[\s\S]*MORE EXPENSIVE/),
  ]);
  expect(JSON.parse(readFileSync(join(home, "out.json"), "utf8")).verdict).toBe("more-expensive");
  expect(await json("check", "--history")).toHaveLength(3);
});

test("replaying a check's tokens through the proxy, at its price, costs the check's bill", async () => {
  const server = await mockServer();
  const { json, proxy } = cli();
  const check = await json("check", "--url", server.url, ...RATE);
  const { baseUrl } = await proxy("--backend-url", server.url, "--budget", "$5/day");
  expect((await chat(baseUrl)).status).toBe(402);
  const price = await json("prices", "set", "m", "--from-check");
  expect(price.provenance).toMatchObject({
    checkId: check.id,
    load: { concurrency: 2, requests: 20, promptCache: "cold" },
  });
  for (let sent = 0; sent < check.totals.requests; sent++) await (await chat(baseUrl)).text();
  const roundedUp = usdSchema.parse((await json("status")).spentUsd) - usdSchema.parse(check.totals.costUsd);
  expect(Number(roundedUp)).toBeGreaterThanOrEqual(0);
  expect(Number(roundedUp)).toBeLessThan(check.totals.requests);
});
