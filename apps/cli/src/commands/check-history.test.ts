import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../../../../fixtures/support/cli.ts";
import { parseCheck } from "../../../../packages/experiments/src/check/parse-check.ts";
import { aCheck } from "../../../../packages/experiments/src/test-support/checks.ts";

function withHistory(lines, { folder = "checks", ...options } = {}) {
  const throttle = cli(options);
  mkdirSync(join(throttle.home, folder));
  writeFileSync(join(throttle.home, folder, "history.jsonl"), lines.map((line) => JSON.stringify(line)).join("\n"));
  const ids = async (...flags) => (await throttle.json("check", "--history", ...flags)).map(({ id }) => Number(id));
  return { ...throttle, ids };
}

const CHECKS = Array.from({ length: 30 }, (_, id) => ({
  ...aCheck(1000),
  id: String(id),
  endpoint: `http://localhost:${8000 + (id % 10)}/v1`,
}));

test("the newest 20 are listed, or those that the flags choose", async () => {
  const { ids, run, home } = withHistory(CHECKS);
  expect(await ids()).toEqual(Array.from({ length: 20 }, (_, index) => 29 - index));
  expect(await ids("--url", "http://127.0.0.1:8003", "--limit", 2)).toEqual([23, 13]);
  const { stdout } = await run("check", "--history", "--limit", 1, "--json", "out.json");
  expect(stdout).toMatch(/^CHECK +SERVER.*\n29 +http:\/\/localhost:8009\/v1 +m +1 +\$3.60 +\$10.00 .*ASSUMED\n$/);
  expect(JSON.parse(readFileSync(join(home, "out.json"), "utf8"))).toMatchObject([{ id: "29" }]);
  expect(await run("check", "--history", "--limit", 0)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--limit must be"),
  });
});

test("the file's defaults choose the folder, the server and the limit", async () => {
  const yaml = "defaults: { history-dir: elsewhere, url: 'http://localhost:8001', limit: 2 }";
  expect(await withHistory(CHECKS, { folder: "elsewhere", yaml }).ids()).toEqual([21, 11]);
});

test("a long listing reaches a reader whole", async () => {
  const { ids } = withHistory(Array(2_000).fill(CHECKS[1]));
  expect(await ids("--limit", 2_000)).toHaveLength(2_000);
});

test("a newer format is refused", async () => {
  const { code, stderr } = await withHistory([...CHECKS, { version: 99 }]).run("check", "--history");
  expect([code, stderr]).toEqual([1, expect.stringMatching(/format 99.*Upgrade/)]);
});

/** The value with each of its parts in turn left out or replaced. */
function* edits(value) {
  yield* [undefined, null, "", "1.00", -1, 0, 0.5, 2 ** 53, true, [], {}];
  if (typeof value !== "object") return;
  for (const key of Object.keys(value)) {
    for (const edit of edits(value[key])) yield Object.assign(structuredClone(value), { [key]: edit });
  }
}

test("the schema that the build compiled accepts exactly what the schema does, and the rest is counted", async () => {
  const lines = [...edits(aCheck(1000, { label: "a", config: { a: "b" } }))]
    .filter((line) => line !== undefined && !(line?.version > 1))
    .map((line) => JSON.parse(JSON.stringify(line)));
  const accepted = lines.filter(parseCheck).reverse();
  const { stdout, stderr } = await withHistory(lines).run("check", "--history", "--limit", lines.length, "--json");
  expect(JSON.parse(stdout)).toMatchObject(accepted);
  expect(stderr.replace(",", "")).toContain(`skipped ${lines.length - accepted.length} damaged lines`);
});
