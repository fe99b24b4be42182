import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { poolsSchema } from "@throttle/broker";
import { expect, test } from "vitest";
import { cli, ROOT } from "../../../../fixtures/support/cli.ts";
import { mockServer } from "../../../../fixtures/support/mock-server.ts";
import { poolsFor } from "../governing/environment-pools.ts";

const PRICES = "prices:\n  m: { input: 3, output: 15 }\n";
const AGENT = ["--", process.execPath, join(ROOT, "fixtures/agent.mjs"), "m"];
const node = (code) => ["--", process.execPath, "-e", code];
const KEY = "sk-real-CANARY-0123456789";

async function withProvider({ yaml = PRICES, env } = {}) {
  const provider = await mockServer();
  return { provider, ...cli({ yaml, env: { OPENAI_API_KEY: KEY, OPENAI_BASE_URL: provider.url, ...env } }) };
}

test("a program on the official client is governed, with the real key added behind its back", async () => {
  const { run, provider } = await withProvider();
  const { code, stdout, stderr } = await run("run", "--budget", "$2", ...AGENT);
  expect([code, stdout, provider.calls[0].headers.authorization]).toEqual([0, "Hello\n", `Bearer ${KEY}`]);
  expect(stderr).toContain("this run cost $0.0006 of $2.00: 1 call");
});

test("the child's environment has no real key, and points every SDK at the gateway", async () => {
  const keys = { ANTHROPIC_API_KEY: "sk-ant-CANARY-0123456789", GROQ_API_KEY: "gsk-CANARY", POOL_KEY: "CANARY-pool" };
  const yaml =
    "pools:\n  p: { paid: true, models: [x], accounts: [{ url: 'http://127.0.0.1:9', key: 'env:POOL_KEY' }] }";
  const { run } = await withProvider({ yaml, env: { ...keys, COPY: `Bearer ${KEY}`, KEPT: "yes" } });
  const { stdout, stderr } = await run("run", "--budget", "$2", ...node("console.log(JSON.stringify(process.env))"));
  const env = JSON.parse(stdout);
  expect(stdout + stderr).not.toContain("CANARY");
  expect(env).toMatchObject({
    KEPT: "yes",
    OPENAI_BASE_URL: `${env.ANTHROPIC_BASE_URL}/v1`,
    ANTHROPIC_API_KEY: env.OPENAI_API_KEY,
    CODEX_API_KEY: env.OPENAI_API_KEY,
  });
  expect(stderr).toMatch(/withheld GROQ_API_KEY, COPY/);
});

test("a --backend-url gets neither the run's key nor the provider's", async () => {
  const backend = await mockServer();
  const { run, provider } = await withProvider();
  await run("run", "--budget", "$2", "--backend-url", backend.url, ...AGENT);
  expect([backend.calls.map(({ headers }) => headers.authorization), provider.calls]).toEqual([[undefined], []]);
});

test("each run's budget is fresh, and consumes the default one", async () => {
  const yaml = `${PRICES}defaults: { budget: team }\nbudgets:\n  team: { amount: 1, period: { recur: daily, anchor: 2026-01-01 }, pacing: none }`;
  const { json, run } = await withProvider({ yaml });
  await run("config", "apply");
  const runs = [await json("run", "--budget", "$2", ...AGENT), await json("run", ...AGENT)];
  expect(runs).toMatchObject([
    { spentUsd: "0.0006", amountUsd: "2.00", parent: "team", exitCode: 0 },
    { spentUsd: "0.0006", amountUsd: null, parent: "team" },
  ]);
  expect(await json("status")).toMatchObject({ id: "team", spentUsd: "0.0012" });
  expect(await json("requests", "--id", runs[0].id)).toHaveLength(1);
});

test("a cap that does not fit is lowered, and a spent run is refused", async () => {
  const { run, provider } = await withProvider({ yaml: "prices:\n  m: { input: 0, output: 15 }" });
  await run("run", "--budget", "$0.0006", ...AGENT);
  const spent = await run("run", "--budget", "$0.0001", ...AGENT);
  expect([provider.calls.map(({ json }) => json.max_tokens), spent.code]).toEqual([[20], 1]);
  expect(spent.stderr).toMatch(/402[\s\S]*1 refused/);
});

test.each([
  [node("process.exit(7)"), 7],
  [node("process.kill(process.pid, 'SIGKILL')"), 137],
  [["--", "no-such-program"], 127],
  [["sh", "-c", 'test "$1" = --json', "sh", "--json"], 0],
])("%j exits with %i", async (command, code) => {
  expect((await (await withProvider()).run("run", "--budget", "$2", ...command)).code).toBe(code);
});

test.each(["SIGTERM", "SIGINT", "SIGHUP"])("%s reaches the child, and the cost is still printed", async (signal) => {
  const { start } = await withProvider();
  const waits = `process.on("${signal}", () => process.exit(42)); console.log("ready"); setTimeout(() => {}, 20000)`;
  const { child, output, ended } = start("run", "--budget", "$2", ...node(waits));
  await expect.poll(() => output.stdout).toBe("ready\n");
  child.kill(signal);
  expect(await ended).toMatchObject({ code: 42, stderr: expect.stringContaining("this run cost $0.00") });
});

test("a key lying in the shell does not take the file's traffic, and a base URL does", () => {
  const file = poolsSchema.parse({ local: { accounts: [{ url: "http://127.0.0.1:8000" }] } });
  const order = (env) =>
    poolsFor({ OPENAI_API_KEY: KEY, ...env }, file).map(({ name, accounts }) => [name, accounts[0].keyEnv]);
  const [local, openai] = [
    ["local", undefined],
    ["openai", "OPENAI_API_KEY"],
  ];
  expect(order({})).toEqual([local, openai]);
  expect(order({ OPENAI_BASE_URL: "http://127.0.0.1:9000/v1" })).toEqual([openai, local]);
  expect(order({ OPENAI_BASE_URL: "http://127.0.0.1:8000/v1" })).toEqual([["local", "OPENAI_API_KEY"], openai]);
});

test("a run keeps to its default budget's amount while a proxy raises the stored one", async () => {
  const { start, proxy, provider, home } = await withProvider({ yaml: `${PRICES}defaults: { budget: $0.0001/day }` });
  const script = 'echo ready; until [ -e go ]; do sleep 0.05; done; exec "$@"';
  const { output, ended } = start("run", "--", "sh", "-c", script, "sh", ...AGENT.slice(1));
  await expect.poll(() => output.stdout).toBe("ready\n");
  await proxy("--backend-url", provider.url, "--budget", "$100/day");
  writeFileSync(join(home, "go"), "");
  expect([(await ended).code, provider.calls]).toEqual([1, []]);
});

test("Codex, which reads no base URL from its environment, is given the gateway's as a flag", async () => {
  const { run, home } = await withProvider();
  writeFileSync(join(home, "codex"), '#!/bin/sh\ntest "$*" = "-c openai_base_url=$OPENAI_BASE_URL exec Hi"', {
    mode: 0o755,
  });
  expect((await run("run", "--budget", "$2", "--", join(home, "codex"), "exec", "Hi")).code).toBe(0);
});

test("Bedrock's calls keep to the endpoint that all of AWS was given", () => {
  const env = { AWS_BEARER_TOKEN_BEDROCK: KEY, AWS_REGION: "us-east-1", AWS_ENDPOINT_URL: "http://127.0.0.1:4566" };
  expect(poolsFor(env, []).map(({ accounts }) => accounts[0].url.origin)).toEqual([env.AWS_ENDPOINT_URL]);
});
