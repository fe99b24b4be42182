import { appendFileSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../../fixtures/support/temporary.ts";
import { CheckHistory } from "../index.ts";
import { aCheck } from "../test-support/checks.ts";

test("a check saved after a half-written line is kept, and the line is counted", async () => {
  const [history, first, second] = [new CheckHistory(temporaryFolder()), aCheck(1000), aCheck(1100)];
  await history.add(first);
  appendFileSync(history.file, '{"version":1,"id":"cut sh');
  await history.add(second);
  expect(history.find({ limit: 20 })).toEqual({ checks: [second, first], damagedLines: 1 });
  expect(statSync(history.file).mode & 0o777).toBe(0o600);
});

test("a history from a later release is refused", async () => {
  const history = new CheckHistory(temporaryFolder());
  await history.add({ ...aCheck(1000), version: 99 });
  expect(() => history.find({ limit: 1 })).toThrow(/format 99.*Upgrade/);
});
