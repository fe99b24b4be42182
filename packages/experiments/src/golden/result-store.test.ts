import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../../fixtures/support/temporary.ts";
import { goldenRuns } from "../test-support/runs.ts";
import { judgeGolden } from "./judge-golden.ts";
import { ResultStore } from "./result-store.ts";

function setups(options) {
  const [baseline, candidate] = goldenRuns(undefined, () => options).map(({ manifest }) => manifest);
  return { baseline, candidate };
}

test("a result is found for the same servers, and for no others", async () => {
  const store = new ResultStore(join(temporaryFolder(), "results"));
  expect(await store.find(setups())).toBeUndefined();
  const golden = judgeGolden(goldenRuns());
  const path = await store.add(golden, setups());
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(await store.find(setups({ cost: { model: "unknown" } }))).toEqual({ path, golden, sameWorkload: true });
  expect(await store.find(setups({ request: { maxTokens: 9 } }))).toMatchObject({ path, sameWorkload: false });
  const dearer = setups({ cost: { model: "dedicated-hourly", gpus: 1, hourlyUsd: "9.00" } }).candidate;
  expect(await store.find({ ...setups(), candidate: dearer })).toBeUndefined();
  for (const provenance of [{ accelerator: "H100" }, { serverVersion: "0.17.0" }, { modelRevision: "f".repeat(40) }])
    expect(await store.find(setups({ provenance }))).toBeUndefined();
});

test.each([
  ['{"format": "throttle-golden", "version": 2}', "Upgrade Throttle"],
  ['{"format": "thro', "is damaged"],
])("a stored file of %s is refused by name", async (text, cause) => {
  const store = new ResultStore(temporaryFolder());
  writeFileSync(await store.add(judgeGolden(goldenRuns()), setups()), text);
  await expect(store.find(setups())).rejects.toThrow(cause);
});
