import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { temporaryFolder } from "../../fixtures/support/temporary.ts";
import { examplesIn } from "../docs/examples.ts";
import { ROOT } from "../support/processes.ts";

const run = promisify(execFile);
const FOLDERS = ["packages", "apps"].flatMap((parent) =>
  readdirSync(join(ROOT, parent)).map((name) => join(ROOT, parent, name)),
);
const LIBRARIES = FOLDERS.filter((folder) => !folder.endsWith("/cli"));

test.each(LIBRARIES.map((folder) => [folder.split("/").at(-1), folder]))(
  "the built %s loads in plain Node",
  async (name, cwd) => {
    const count = `console.log(Object.keys(await import("@throttle/${name}")).length)`;
    expect(Number((await run(process.execPath, ["--input-type=module", "-e", count], { cwd })).stdout)).toBeGreaterThan(
      0,
    );
  },
);

describe.skipIf(!process.env.THROTTLE_TEST_INSTALL)("outside the checkout (needs THROTTLE_TEST_INSTALL=1)", () => {
  test("the CLI's tarball installs by itself and runs the demo", { timeout: 600_000 }, async () => {
    const folder = temporaryFolder();
    const env = {
      ...process.env,
      npm_config_loglevel: "error",
      npm_config_nodedir: nodeHeaders(),
      THROTTLE_HOME: folder,
    };
    await run(join(ROOT, "node_modules/.bin/pnpm"), ["pack", "--out", join(folder, "cli.tgz")], {
      cwd: join(ROOT, "apps/cli"),
    });
    await run("npm", ["install", "--global", "--prefix", folder, "./cli.tgz"], { cwd: folder, env });
    const { stdout } = await run(join(folder, "bin/throttle"), ["demo"], { cwd: folder, env });
    expect(stdout).toMatch(/SIMULATED[\s\S]*402[\s\S]*spent of/);
    expect(readFileSync(join(folder, "lib/node_modules/@throttle/cli/dist/THIRD-PARTY-NOTICES"), "utf8")).toContain(
      "undici",
    );
    const withoutDriver = run(join(folder, "bin/throttle"), ["status", "--db", "postgres://db.invalid/x"], { env });
    await expect(withoutDriver).rejects.toThrow("npm install pg");
  });

  test("the ledger's tarball installs by itself, with its types, and runs the manual's examples", {
    timeout: 600_000,
  }, async () => {
    const cwd = temporaryFolder();
    const env = { ...process.env, npm_config_loglevel: "error", npm_config_nodedir: nodeHeaders() };
    await run(join(ROOT, "node_modules/.bin/pnpm"), ["pack", "--out", join(cwd, "ledger.tgz")], {
      cwd: join(ROOT, "packages/ledger"),
    });
    writeFileSync(join(cwd, "package.json"), '{"type":"module"}');
    await run("npm", ["install", "./ledger.tgz"], { cwd, env });
    expect(
      readdirSync(join(cwd, "node_modules")).filter((name) => /^(pg|openai|@anthropic|@aws|@google)/.test(name)),
    ).toEqual([]);
    const examples = examplesIn("docs/library.md", "js");
    for (const example of examples) {
      writeFileSync(join(cwd, "example.js"), example);
      const promised = [...example.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
      expect((await run(process.execPath, ["example.js"], { cwd })).stdout).toBe(promised.join(""));
    }
    writeFileSync(join(cwd, "example.ts"), examples[0].replace("(query)", "(query: string)"));
    const types = ["--typeRoots", join(ROOT, "node_modules/@types"), "--types", "node"];
    await run(
      join(ROOT, "node_modules/.bin/tsc"),
      ["--strict", "--noEmit", "--module", "nodenext", ...types, "example.ts"],
      { cwd },
    );
  });
});

/** SQLite may have to be compiled, against the Node that runs the test. */
function nodeHeaders() {
  const prefix = join(process.execPath, "../..");
  return existsSync(join(prefix, "include/node/node.h")) ? prefix : undefined;
}
