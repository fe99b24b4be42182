import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../../../../fixtures/support/cli.ts";
import { answer, JSON_TYPE, mockServer } from "../../../../fixtures/support/mock-server.ts";
import { temporaryFolder } from "../../../../fixtures/support/temporary.ts";

const RATE = ["--gpu-hourly-rate", "3.60"];
const reportIn = (home) => readFileSync(join(home, "throttle-report.json"), "utf8");

test("plan gives the envelope with no connection, no key and no file", async () => {
  const server = await mockServer();
  const { json, home } = cli();
  const cost = ["--per-gpu-hourly-price", "0.90", "--gpus", 4];
  expect(await json("plan", "--url", server.url, ...cost, "--api-key-env", "NOT_SET")).toMatchObject({
    ...{ ready: true, requests: 27, outputTokens: 3456, mostSpendUsd: "0.12", keyVariable: "NOT_SET" },
  });
  expect([server.calls, server.gets, readdirSync(home)]).toEqual([[], [], []]);
});

test("smoke sends 27 requests, and its report has no URL, key, prompt or answer", async () => {
  const server = await mockServer();
  const { json, home } = cli({ env: { KEY: "CANARY-key" } });
  writeFileSync(join(home, "CANARY.jsonl"), '{"prompt": "CANARY prompt"}');
  const pins = ["--gpu-fingerprint", "CANARY-serial", "--image-digest", `CANARY.example/vllm@sha256:${"a".repeat(64)}`];
  const flags = [...RATE, ...pins, "--api-key-env", "KEY", "--prompts", "CANARY.jsonl", "--p95-slo-ms", 60_000];
  const report = await json("smoke", "--url", `${server.url}?token=CANARY`, ...flags);
  expect([server.calls.length, server.calls[0].headers.authorization]).toEqual([27, "Bearer CANARY-key"]);
  expect(report).toMatchObject({ mode: "smoke", decisionEligible: false, totals: { requests: 27, warmups: 3 } });
  const [{ ttftMs, seconds, usdPerMillion, requests }] = report.conditions;
  expect([ttftMs.p50 > 0, requests.withinSlo]).toEqual([true, 8]);
  expect(usdPerMillion.output.mean).toBeCloseTo((seconds / 1000 / 160) * 1e6, 6);
  expect(JSON.parse(reportIn(home))).toEqual(report);
  expect(reportIn(home)).not.toMatch(/CANARY|127\.0\.0\.1|Hello/);
});

test("a short benchmark is inconclusive, and an earlier report is never overwritten", async () => {
  const server = await mockServer();
  const { run, home } = cli();
  const benchmark = (...args) => run("benchmark", "--url", server.url, ...RATE, "--requests", 8, ...args);
  expect((await benchmark()).code).toBe(3);
  const [first, sent] = [reportIn(home), server.calls.length];
  expect(await benchmark("--output", "throttle-report.json")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("never overwritten"),
  });
  expect(server.calls).toHaveLength(sent);
  expect((await benchmark()).stderr).toContain("throttle-report-2.json");
  expect(reportIn(home)).toBe(first);
});

test("Ctrl-C writes a private, partial report and exits 130", async () => {
  const server = await mockServer((call) => (server.calls.length < 6 ? answer(call) : child.kill("SIGINT")));
  const { start, home } = cli();
  const { child, ended } = start("benchmark", "--url", server.url, ...RATE);
  expect((await ended).code).toBe(130);
  expect([readdirSync(home), statSync(join(home, "throttle-report.json")).mode & 0o777]).toEqual([
    ["throttle-report.json"],
    0o600,
  ]);
  const { status, totals, conditions } = JSON.parse(reportIn(home));
  expect([status, totals, conditions[0]]).toMatchObject([
    "cancelled",
    { requests: 6, cancelled: 1 },
    { usdPerMillion: null },
  ]);
});

test("a server's error is shown and exits 1, and the report keeps only its code", async () => {
  const server = await mockServer(({ response }) => response.writeHead(500, JSON_TYPE).end('{"error": "CANARY"}'));
  const { run, home } = cli();
  expect(await run("smoke", "--url", server.url, ...RATE)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("500 (CANARY)"),
  });
  expect(JSON.parse(reportIn(home))).toMatchObject({ stopReason: "max-errors", totals: { errors: { "http-500": 1 } } });
  expect(reportIn(home)).not.toContain("CANARY");
});

test("a report whose folder has gone is kept elsewhere", async () => {
  const spare = temporaryFolder();
  const { run, home } = cli({ env: { TMPDIR: spare } });
  mkdirSync(join(home, "out"));
  const server = await mockServer((call) => answer(call, rmSync(join(home, "out"), { recursive: true, force: true })));
  const { stderr } = await run("smoke", "--url", server.url, ...RATE, "--output", "out/run.json");
  expect(JSON.parse(readFileSync(stderr.match(/^Report: (.*)/m)[1], "utf8")).status).toBe("complete");
});

test("measure saves Poisson arrivals of fixed lengths under its label", async () => {
  const server = await mockServer();
  const { json, home } = cli();
  const load = ["--arrival-rate", 50, "--num-requests", 5, "--repeat", 2];
  const { conditions } = await json("measure", "--url", server.url, ...RATE, ...load, "--label", "../fp8 on");
  expect([conditions[0].id, conditions[0].requests.valid, readdirSync(home)]).toEqual([
    "poisson:50",
    10,
    ["fp8-on.json"],
  ]);
  expect(server.calls.at(-1).json).toMatchObject({ max_tokens: 150, ignore_eos: true });
});

test.each([
  [[], "--allow-unknown-cost"],
  [[...RATE, "--user-supplied-total", 5], "never combined"],
  [["--active-second-price", "0.001"], "needs --max-active-workers"],
  [["--gpu-hourly-rate", "12.01"], "--max-estimated-spend"],
  [[...RATE, "--concurrency", 2, "--request-rate", 2], "rule each other out"],
  [[...RATE, "--engine-flag", "api_key=x"], "names a secret"],
  [[...RATE, "--api-key-env", "KEY", "--note", "key hunter2hunter2"], "key or host"],
  [[...RATE, "--output", "nowhere/report.json"], "Make that folder"],
])("benchmark %j exits 2, and sends nothing", async (args, cause) => {
  const server = await mockServer();
  expect(await cli({ env: { KEY: "hunter2hunter2" } }).run("benchmark", "--url", server.url, ...args)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
  expect([server.calls, server.gets]).toEqual([[], []]);
});

test("a flag that the run does not use is named", async () => {
  const { code, stderr } = await cli().run("plan", "--url", "https://gpu.invalid", ...RATE, "--cache-max-size", 5);
  expect([code, stderr]).toEqual([0, "warning: --cache-max-size does nothing without --enable-cache.\n"]);
});

test("plain HTTP to another machine must be asked for, and that machine is not given OpenAI's key", async () => {
  const { run, json } = cli({ env: { OPENAI_API_KEY: "secret" } });
  const plan = ["plan", "--url", "http://gpu.invalid", ...RATE];
  expect(await run(...plan)).toMatchObject({ code: 2, stderr: expect.stringContaining("--allow-insecure-http") });
  expect(await json(...plan, "--allow-insecure-http")).toMatchObject({
    keyVariable: null,
    manifest: { safety: { overrides: ["allow-insecure-http"] } },
  });
});
