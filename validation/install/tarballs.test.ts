import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { mockServer } from "../../fixtures/support/mock-server.ts";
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
      // pnpm sets this for the test runner, and it would lend the installed command the checkout's packages.
      NODE_PATH: undefined,
    };
    await run(join(ROOT, "node_modules/.bin/pnpm"), ["pack", "--out", join(folder, "cli.tgz")], {
      cwd: join(ROOT, "apps/cli"),
    });
    await run("npm", ["install", "--global", "--prefix", folder, "./cli.tgz"], { cwd: folder, env });
    const { stdout } = await run(join(folder, "bin/throttle"), ["demo"], { cwd: folder, env });
    expect(stdout).toMatch(/SIMULATED[\s\S]*402[\s\S]*spent of/);
    const smoke = ["smoke", "--url", (await mockServer()).url, "--gpu-hourly-rate", "1", "--workers", "2"];
    await run(join(folder, "bin/throttle"), smoke, { cwd: folder, env });
    await run(join(folder, "bin/throttle"), ["report", "throttle-report.json"], { cwd: folder, env });
    expect(readFileSync(join(folder, "throttle-report.html"), "utf8")).toContain("<svg");
    expect(readFileSync(join(folder, "lib/node_modules/@throttle/cli/dist/THIRD-PARTY-NOTICES"), "utf8")).toContain(
      "undici",
    );
    const withoutDriver = run(join(folder, "bin/throttle"), ["status", "--db", "postgres://db.invalid/x"], { env });
    await expect(withoutDriver).rejects.toThrow("npm install pg");
  });

  test("the ledger's tarball installs by itself, with its types, and runs the manual's examples", {
    timeout: 600_000,
  }, async () => {
    const cwd = await projectWith("ledger");
    const examples = examplesIn("docs/library.md", "js");
    for (const example of examples) {
      writeFileSync(join(cwd, "example.js"), example);
      const promised = [...example.matchAll(/console\.log.* \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
      expect((await run(process.execPath, ["example.js"], { cwd })).stdout).toBe(promised.join(""));
    }
    await checkTypes(cwd, examples[0].replace("(query)", "(query: string)"));
  });

  test("the SDK's tarball installs by itself, with its types and no provider's SDK, and governs a fetch", {
    timeout: 600_000,
  }, async () => {
    const cwd = await projectWith("sdk");
    const { url } = await mockServer();
    const example = `import { Throttle } from "@throttle/sdk";
      const throttle = await Throttle.open({ budget: "$1", database: "ledger.db" });
      const body = JSON.stringify({ model: "gpt-4o", messages: [] });
      await (await throttle.with({ run: "a" }).fetch("${url}/chat/completions", { method: "POST", body })).text();
      await throttle.ledger.flush();
      console.log((await throttle.ledger.runs.receipt("a"))?.total);`;
    writeFileSync(join(cwd, "example.js"), example);
    const env = { PATH: process.env.PATH, THROTTLE_HOME: cwd };
    expect((await run(process.execPath, ["example.js"], { cwd, env })).stdout).toBe("450000n\n");
    await checkTypes(cwd, example);
  });
});

/** An empty project with one package's tarball installed, which must bring no driver or provider's SDK. */
async function projectWith(name) {
  const cwd = temporaryFolder();
  const env = { ...process.env, npm_config_loglevel: "error", npm_config_nodedir: nodeHeaders() };
  await run(join(ROOT, "node_modules/.bin/pnpm"), ["pack", "--out", join(cwd, "packed.tgz")], {
    cwd: join(ROOT, "packages", name),
  });
  writeFileSync(join(cwd, "package.json"), '{"type":"module"}');
  // The first install has shown that SQLite compiles, which takes over a minute each time.
  await run("npm", ["install", "--ignore-scripts", "./packed.tgz"], { cwd, env });
  const built = dirname(
    createRequire(join(ROOT, "packages/store/package.json")).resolve("better-sqlite3/package.json"),
  );
  cpSync(
    join(built, "build/Release/better_sqlite3.node"),
    join(cwd, "node_modules/better-sqlite3/build/Release/better_sqlite3.node"),
  );
  expect(
    readdirSync(join(cwd, "node_modules")).filter((each) => /^(pg|openai|@anthropic|@aws|@google)/.test(each)),
  ).toEqual([]);
  return cwd;
}

async function checkTypes(cwd, source) {
  writeFileSync(join(cwd, "example.ts"), source);
  const types = ["--typeRoots", join(ROOT, "node_modules/@types"), "--types", "node"];
  await run(
    join(ROOT, "node_modules/.bin/tsc"),
    ["--strict", "--noEmit", "--module", "nodenext", ...types, "example.ts"],
    { cwd },
  );
}

/** SQLite may have to be compiled, against the Node that runs the test. */
function nodeHeaders() {
  const prefix = join(process.execPath, "../..");
  return existsSync(join(prefix, "include/node/node.h")) ? prefix : undefined;
}
