import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startSimulator } from "@throttle/simulator";
import { expect, onTestFinished, test } from "vitest";
import { cli } from "../../../../fixtures/support/cli.ts";
import { mockServer } from "../../../../fixtures/support/mock-server.ts";

const PRICE = ["--gpu-hourly-rate", 1];

// A machine that stalls the load generator rightly gets `client-bound`.
test("it names a full KV cache from the metrics, and its file decides nothing", { retry: 2 }, async () => {
  const simulator = await startSimulator({ kvCacheTokens: 160, decodeStepMs: 4 });
  onTestFinished(() => simulator.close());
  const { run, home } = cli();
  const load = ["--concurrency", 8, "--requests", 10, "--max-tokens", 40, "--warmup-requests", 1];
  const { code, stdout, stderr } = await run("diagnose", "--url", simulator.url, ...PRICE, ...load);
  expect(code, stdout + stderr).toBe(0);
  expect(stdout).toMatch(/^memory-bound at concurrency 8: .*\[SIMULATED]/);
  expect(stdout).toContain("--gpu-memory-utilization");
  expect(stdout).toContain(`throttle check --url ${simulator.url} --gpu-hourly-rate 1.00 --concurrency 8`);

  const text = readFileSync(join(home, "throttle-diagnose.json"), "utf8");
  expect(JSON.parse(text)).toMatchObject({ decisionEligible: false, metrics: "used", engine: "vllm" });
  expect(text).not.toContain("127.0.0.1");
  const compared = await run("compare", "throttle-diagnose.json", "throttle-diagnose.json");
  expect(compared.code).toBe(2);
  expect(compared.stderr).toContain("is a diagnosis");
});

test("a server that answers in one go is inconclusive, within the probe's own limits", async () => {
  const { url } = await mockServer();
  const { code, stdout } = await cli().run("diagnose", "--url", url, ...PRICE, "--no-metrics", "--json");
  const { classification, doubt, metrics, run } = JSON.parse(stdout);
  expect([code, classification, doubt, metrics]).toEqual([3, "inconclusive", "no-token-times", "none"]);
  expect(run.totals.requests).toBe(69);
  expect(run.manifest.safety.limits).toMatchObject({ maxRequests: 200, maxElapsedSeconds: 60, maxErrors: 3 });
});

test("the server's key does not go to metrics that are elsewhere", async () => {
  const [server, exporter] = [await mockServer(), await mockServer()];
  const flags = ["--api-key-env", "KEY", "--metrics-url", `${exporter.url}/metrics`, "--requests", 8];
  const { stderr } = await cli({ env: { KEY: "key-of-the-server" } }).run(
    "diagnose",
    "--url",
    server.url,
    ...PRICE,
    ...flags,
  );
  expect(stderr).toContain("metrics could not be read");
  expect(server.calls[0].headers.authorization).toBe("Bearer key-of-the-server");
  expect(exporter.gets.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});

test.each([
  [[], "no price"],
  [["--gpu-hourly-rate", 40], "over the limit of $0.50"],
  [[...PRICE, "--requests", 80], "over the limit of 200"],
  [[...PRICE, "--no-stream"], "Leave out --no-stream"],
  [[...PRICE, "--server-name", "tgi"], "must be one of vllm"],
  [[...PRICE, "--no-metrics", "--metrics-url", "URL"], "rule each other out"],
])("%j is refused before anything is sent", async (flags, message) => {
  const { url, calls } = await mockServer();
  const { code, stderr } = await cli().run(
    "diagnose",
    "--url",
    url,
    ...flags.map((flag) => (flag === "URL" ? url : flag)),
  );
  expect([code, calls.length]).toEqual([2, 0]);
  expect(stderr).toContain(message);
});
