import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { cli, THROTTLE } from "../../../../fixtures/support/cli.ts";
import { goldenRuns, runOf } from "../../../../packages/experiments/src/test-support/runs.ts";

test("prices a run, prints one document, and never overwrites a page", async () => {
  const { home, json, run } = cli();
  writeFileSync(join(home, "run.json"), `\uFEFF${JSON.stringify(runOf({ cost: { model: "unknown" } }))}\r\n`);
  const first = await json("report", "run.json", "./run.json", "--gpu-hourly-rate", "7.20");
  const page = readFileSync(first.path, "utf8");
  expect(first).toMatchObject({ bytes: Buffer.byteLength(page), results: [{ kind: "run", name: "run.json" }] });
  expect(page).toContain("<b>$2.00</b>");

  const [again, named] = await Promise.all([run("report", "run.json"), run("report", "run.json", "--out", first.path)]);
  expect(again.stdout).toContain("throttle-report-2.html");
  expect(named).toMatchObject({ code: 2, stderr: expect.stringContaining("never overwritten") });
  expect(readFileSync(first.path, "utf8")).toBe(page);
});

test("reads a golden folder, and names a file that is not a result", async () => {
  const { home, json, run } = cli();
  mkdirSync(join(home, "golden"));
  for (const report of goldenRuns())
    writeFileSync(join(home, "golden", `${report.manifest.provenance.sequencePosition}.json`), JSON.stringify(report));
  writeFileSync(join(home, "other.json"), "{}");
  const [{ results }, refused] = await Promise.all([
    json("report", "golden"),
    run("report", "golden", "other.json", "--out", "refused.html"),
  ]);
  expect(results).toMatchObject([{ kind: "golden", headline: "The candidate is cheaper." }]);
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("other.json is not a result") });
  expect(readdirSync(home)).not.toContain("refused.html");
});

test("no other command loads the chart library", () => {
  const dist = dirname(THROTTLE);
  const holders = readdirSync(dist).filter(
    (name) => name.endsWith(".cjs") && readFileSync(join(dist, name), "utf8").includes("ellipsis-middle"),
  );
  expect(holders).toEqual([expect.stringMatching(/^report-/)]);
});
