import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../../fixtures/support/temporary.ts";
import { CheckHistory, sameServer } from "../index.ts";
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

const SERVERS = ["http://localhost:80/v1", "http://[::1]:80/v1", "http://localhost:8080/v1", "https://gpü.test/v1"];
const DAMAGE = ['{"version":1,"id":"cut', "\0\0\xff\xfe", "null", "[]", '{"version":1}', "x".repeat(600_000)];

function historyOf(text) {
  const history = new CheckHistory(temporaryFolder());
  writeFileSync(history.file, text);
  return history;
}

test("any mix of checks, damage, blank lines, CRLF and byte order marks gives the newest matches", () => {
  // Long labels put the edges of the pieces that are read inside lines and characters.
  const check = fc
    .record({ endpoint: fc.constantFrom(...SERVERS), length: fc.nat(40_000) })
    .map(({ endpoint, length }) => ({ ...aCheck(1000, { label: "é".repeat(length) }), endpoint }));
  const line = fc.oneof({ weight: 6, arbitrary: check }, fc.constantFrom(...DAMAGE));
  const lines = fc.array(line, { maxLength: 60, size: "max" });
  const between = fc.constantFrom("\n", "\n\n", "\r\n", "\r\n \n\uFEFF");
  const endpoint = fc.constantFrom(undefined, ...SERVERS);
  const property = fc.property(
    lines,
    between,
    endpoint,
    fc.integer({ min: 1, max: 30 }),
    (all, gap, endpoint, limit) => {
      const history = historyOf(`\uFEFF${all.map((each) => (each.id ? JSON.stringify(each) : each)).join(gap)}`);
      const wanted = all.filter((each) => each.id && (!endpoint || sameServer(each.endpoint, endpoint))).reverse();
      expect(history.find({ endpoint, limit }).checks).toEqual(wanted.slice(0, limit));
      expect(history.find({ limit: 100 }).damagedLines).toBe(all.filter((each) => !each.id).length);
    },
  );
  fc.assert(property, { numRuns: 40 });
});

test("a search counts damage among the last 20 lines and the lines that name what it seeks, until it has enough", () => {
  const [old, other] = [aCheck(1000), { ...aCheck(1000), endpoint: "http://other.test/v1" }];
  const cut = JSON.stringify(old).slice(0, -9);
  const lines = [cut, JSON.stringify(old), cut, "junk", "junk", ...Array(19).fill(JSON.stringify(other))];
  const history = historyOf(lines.join("\n"));
  const damage = (query) => history.find(query).damagedLines;
  expect([19, 20, 21].map((limit) => damage({ limit }))).toEqual([0, 3, 4]);
  expect([1, 2].map((limit) => damage({ endpoint: old.endpoint, limit }))).toEqual([2, 3]);
  expect(history.find({ id: old.id, limit: 1 }).checks).toEqual([old]);
});

test("a history that cannot be read names the cause and the cure", () => {
  const history = new CheckHistory(temporaryFolder());
  expect(history.find({ limit: 1 })).toEqual({ checks: [], damagedLines: 0 });
  mkdirSync(history.file);
  expect(() => history.find({ limit: 1 })).toThrow(/EISDIR.*--history-dir/);
});

test("processes that save at the same moment lose nothing", async () => {
  const [folder, processes, each] = [join(temporaryFolder(), "new"), 8, 50];
  const program = `import { CheckHistory } from "@throttle/experiments/history";
    const [folder, name, check] = process.argv.slice(1);
    process.send("ready");
    await new Promise((go) => process.once("message", go));
    for (let n = 0; n < ${each}; n++) await new CheckHistory(folder).add({ ...JSON.parse(check), id: name + "-" + n });
    process.disconnect();`;
  const check = JSON.stringify(aCheck(1000, { label: "x".repeat(9_000) }));
  const children = Array.from({ length: processes }, (_, name) =>
    spawn(process.execPath, ["--input-type=module", "-e", program, folder, name, check], {
      cwd: import.meta.dirname,
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    }),
  );
  await Promise.all(children.map((child) => once(child, "message")));
  for (const child of children) child.send("go");
  await Promise.all(children.map((child) => once(child, "exit")));
  const { checks, damagedLines } = new CheckHistory(folder).find({ limit: 1_000 });
  expect([new Set(checks.map(({ id }) => id)).size, damagedLines]).toEqual([processes * each, 0]);
});
