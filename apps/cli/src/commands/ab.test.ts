import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { cli, ROOT } from "../../../../fixtures/support/cli.ts";
import { answer, deadUrl, mockServer } from "../../../../fixtures/support/mock-server.ts";

const slow = (ms) => mockServer(async (call) => answer(await sleep(ms, call)));
const urls = (baseline, candidate) => ["ab", "--baseline-url", baseline.url, "--candidate-url", candidate.url];
const SMALL = ["--requests-per-block", 2];

test("ab fails the gate on a dearer candidate, and gives each side only its own key", async () => {
  const servers = [await slow(50), await slow(250)];
  const { run } = cli({ env: { A: "key-a", B: "key-b" } });
  const flags = [
    "--api-key-env",
    "A",
    "--candidate-api-key-env",
    "B",
    "--gpu-hourly-rate",
    2,
    "--monthly-tokens",
    "1M",
  ];
  const { code, stdout } = await run(...urls(...servers), ...SMALL, ...flags, "--fail-if-costlier", 5, "--json");
  expect([code, JSON.parse(stdout)]).toMatchObject([
    4,
    {
      verdict: "more-expensive",
      claim: { scope: "processes" },
      costChangePercent: { low: expect.toSatisfy((low) => low > 0) },
      throughputChangePercent: { high: expect.toSatisfy((high) => high < 0) },
      monthly: { changeUsd: { low: expect.toSatisfy((usd) => usd > 0) } },
      warnings: [expect.stringContaining("Latency got worse")],
    },
  ]);
  const keys = servers.map(({ calls }) => [...new Set(calls.map(({ headers }) => headers.authorization))]);
  expect(keys).toEqual([["Bearer key-a"], ["Bearer key-b"]]);
});

test("a generated workload sets the answers' length, and a dear server fits the default limits", async () => {
  const servers = [await slow(5), await slow(5)];
  await cli().json(...urls(...servers), "--max-blocks", 3, "--output-tokens", 150, "--gpu-hourly-rate", 40);
  expect(servers[1].calls.at(-1).json).toMatchObject({ max_tokens: 150, ignore_eos: true });
});

test("three A/A runs calibrate separate hosts", async () => {
  const { json } = cli();
  const ab = [...urls(await slow(40), await slow(40)), ...SMALL, "--hosts", "separate", "--max-blocks", 4];
  for (const calibrations of [1, 2, 3])
    expect(await json(...ab, "--calibrate")).toMatchObject({ calibrations, verdict: null });
  expect((await json(...ab)).verdict).not.toBe("not-calibrated");
});

test("commands start each side afresh for every turn, and nothing is left running", async () => {
  const { json, home } = cli();
  const url = await deadUrl();
  const log = join(home, "starts.log");
  const serve = (name) =>
    `exec node ${join(ROOT, "fixtures/support/switchable-server.mjs")} ${new URL(url).port} ${name} ${log}`;
  const commands = ["--baseline-cmd", serve("old"), "--candidate-cmd", serve("new")];
  expect(await json("ab", "--url", url, ...commands, "--max-launches", 3)).toMatchObject({
    design: "relaunches",
    requests: 132,
  });
  expect(readFileSync(log, "utf8")).toMatch(/^((old|new) up\n\2 down\n){6}$/);
});

test.each([
  [[], /--baseline-url and --candidate-url, or --url with/],
  [["--baseline-url", "URL"], /--candidate-url is needed/],
  [["--url", "URL", "--baseline-cmd", "true"], /--baseline-cmd and --candidate-cmd/],
  [["--baseline-url", "URL", "--candidate-url", "URL", "--baseline-cmd", "true"], /rule each other out/],
  [["--baseline-url", "URL", "--candidate-url", "URL", "--calibrate"], /--hosts separate/],
  [["--baseline-url", "URL", "--candidate-url", "URL", "--monthly-tokens", "1B"], /needs a price/],
])("ab %j is a usage error that sends nothing", async (flags, cure) => {
  const { url, calls, gets } = await mockServer();
  const { code, stderr } = await cli().run("ab", ...flags.map((flag) => (flag === "URL" ? url : flag)));
  expect([code, stderr, calls, gets]).toEqual([2, expect.stringMatching(cure), [], []]);
});
