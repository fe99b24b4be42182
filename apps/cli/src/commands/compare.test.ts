import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../../../../fixtures/support/cli.ts";
import { vllmResult } from "../../../../packages/experiments/src/test-support/foreign-results.ts";
import { goldenRuns } from "../../../../packages/experiments/src/test-support/runs.ts";

function withFiles(files) {
  const throttle = cli();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(throttle.home, name), text);
  return { ...throttle, saved: (name) => readFileSync(join(throttle.home, name), "utf8") };
}

const POSITIONS = Object.fromEntries(
  goldenRuns().map((run) => [`${run.manifest.provenance.sequencePosition}.json`, JSON.stringify(run)]),
);
const appended = (rates) => rates.map((rate) => JSON.stringify(vllmResult({ rate }))).join("\r\n");

test("six saved positions are judged as a golden run, and no result replaces another", async () => {
  const { run, home, saved } = withFiles(POSITIONS);
  const names = Object.keys(POSITIONS);
  const first = await run("compare", ...names);
  expect(first).toMatchObject({ code: 0, stdout: expect.stringMatching(/^CHEAPER.*Recommendation: /s) });
  expect(statSync(join(home, "throttle-comparison.json")).mode & 0o777).toBe(0o600);

  const again = await run("compare", ".", "--json");
  expect(again.stderr).toMatch(/Left out.*throttle-comparison\.json.*Saved .*throttle-comparison-2\.json/s);
  expect(again.stdout).toBe(saved("throttle-comparison-2.json"));

  const refused = await run("compare", ...names, "--output", "B1.json");
  expect(refused).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("never overwritten") });
  expect(saved("B1.json")).toBe(POSITIONS["B1.json"]);
});

test("one run a side exits 3, and a run against itself exits 2", async () => {
  const { run } = withFiles(POSITIONS);
  const [pair, copy] = await Promise.all(["C1.json", "B1.json"].map((other) => run("compare", "B1.json", other)));
  expect(pair).toMatchObject({ code: 3, stdout: expect.stringMatching(/^NOT CALIBRATED, descriptive only/) });
  expect(copy).toMatchObject({ code: 2, stdout: expect.stringMatching(/^INCOMPATIBLE.*given twice/s) });
});

test("another tool's files, saved on Windows, are priced at each side's own rate", async () => {
  const { run } = withFiles({
    "a.jsonl": `\ufeff${appended([1000, 1010, 990])}`,
    "b.jsonl": Buffer.from(`\ufeff${appended([1250, 1260, 1240])}`, "utf16le"),
  });
  const rates = ["--gpu-hourly-rate", "3.60", "--candidate-hourly-rate", "7.20"];
  const { code, stdout } = await run("compare", "--baseline", "a.jsonl", "--candidate", "b.jsonl", ...rates, "--json");
  expect(code).toBe(3);
  expect(JSON.parse(stdout)).toMatchObject({
    ...{ verdict: "more-expensive", speed: "faster" },
    costChangePercent: { estimate: expect.closeTo(60, 1) },
  });
});

test.each([
  [["a.json", "--candidate", "a.json"], /put them all after --baseline and --candidate/],
  [["a.json"], /^error: a\.json is not JSON/],
])("compare %j is a usage error", async (args, message) => {
  const { code, stderr } = await withFiles({ "a.json": "{" }).run("compare", ...args);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});
