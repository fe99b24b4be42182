import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { THROTTLE } from "../../../../fixtures/support/cli.ts";
import { temporaryFolder } from "../../../../fixtures/support/temporary.ts";

/** A copy of the built command that has never run. */
function installed() {
  const folder = temporaryFolder();
  cpSync(dirname(THROTTLE), folder, { recursive: true, filter: (path) => !path.endsWith("compiled") });
  const compiled = join(folder, "compiled");
  const files = () => readdirSync(compiled).map((name) => join(compiled, name));
  const run = (args, nodeFlags = []) =>
    execFileSync(process.execPath, [...nodeFlags, join(folder, "throttle.cjs"), ...args], {
      env: { THROTTLE_HOME: folder },
      encoding: "utf8",
    });
  return { folder, compiled, files, run };
}

const LIST = ["check", "--history"];
const EMPTY = /no checks yet/;

test("the first run keeps its compiled code, and the second uses it", () => {
  const { files, run } = installed();
  const written = () => files().map((file) => [file, statSync(file).mtimeMs]);
  run(LIST);
  const first = written();
  expect(run(LIST)).toMatch(EMPTY);
  expect([first.length > 0, written()]).toEqual([true, first]);
});

test("compiled code is not used once it is cut short, V8 refuses it, or its source has changed", () => {
  const { folder, files, run } = installed();
  run(LIST);
  for (const file of files()) truncateSync(file, statSync(file).size - 100);
  expect(run(LIST)).toMatch(EMPTY);
  expect(run(LIST, ["--max-old-space-size=99"])).toMatch(EMPTY);
  expect(files()).toEqual([]);
  run([]);
  const main = join(folder, "main.cjs");
  writeFileSync(main, readFileSync(main, "utf8").replace("Every command", "EVERY COMMAND"));
  expect(run([])).toContain("EVERY COMMAND");
});

test("it runs where compiled code cannot be kept", () => {
  const { compiled, run } = installed();
  // Permissions would not stop a test that runs as root.
  writeFileSync(compiled, "");
  expect(run(LIST)).toMatch(EMPTY);
});

test("listing the history loads neither zod nor the code that measures", () => {
  const { folder, files, run } = installed();
  run(LIST);
  const chunks = files().map((file) => readFileSync(join(folder, /[^/\\]+\.cjs/.exec(file)[0]), "utf8"));
  expect(chunks.filter((source) => /\$ZodString|undici/.test(source))).toHaveLength(0);
  expect(chunks.join("").length).toBeLessThan(300_000);
});
