import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, THROTTLE } from "../../../../fixtures/support/cli.ts";
import { mockServer } from "../../../../fixtures/support/mock-server.ts";

const VALUE = "planted-7Hq2/x+9Z";
const NODE = [process.execPath, "-e"];
const WAITING = [...NODE, "console.log('ready'); setInterval(() => {}, 1000)"];

async function withSecret(env = {}) {
  const throttle = cli({ env: { FIRST: VALUE, NEXT: "the-next-value", ...env } });
  await throttle.json("vault", "set", "a", "--from-env", "FIRST");
  return throttle;
}

test("a piped value reaches a program's environment, and no command shows it", async () => {
  const env = { THROTTLE_VAULT_KEY: randomBytes(32).toString("hex") };
  const { run, home } = cli({ env });
  const child = spawn(process.execPath, [THROTTLE, "vault", "set", "a"], { env: { ...env, THROTTLE_HOME: home } });
  child.stdin.end(`${VALUE}\n`);
  expect(await new Promise((resolve) => child.on("close", resolve))).toBe(0);
  const script = "console.log(JSON.stringify([process.env.X, process.env.THROTTLE_VAULT_KEY])); process.exit(7)";
  expect(await run("vault", "exec", "--env", "X=a", "--", ...NODE, script)).toMatchObject({
    code: 7,
    stdout: `["${VALUE}",null]\n`,
  });
  const shown = await Promise.all(
    [["list"], ["show", "a", "--json"], ["leases", "--all"], ["audit"]].map((args) => run("vault", ...args)),
  );
  expect(shown.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  expect(shown[2].stdout).toMatch(/released +operator .* run node/);
  expect([JSON.stringify(shown).includes(VALUE), existsSync(join(home, "vault.key"))]).toEqual([false, false]);
});

test.each([
  [["set", "a", "sk-planted"]],
  [["set", "a=sk-planted"]],
  [["set", "a", "--value=sk-planted"]],
  [["rotate", "a", "-----BEGIN planted"]],
  [["set", "sk-planted-0123456789abcdef"]],
  [["set", "a", "--from-env", "sk-planted"]],
  [["exec", "--env", "X=sk-planted-0123456789abcdef", "--", "true"]],
])("a value typed as an argument is refused and not repeated: %j", async (args) => {
  const { code, stdout, stderr } = await cli().run("vault", args[0], "--json", ...args.slice(1));
  expect([code, /planted/.test(stdout + stderr)]).toEqual([2, false]);
});

test("a program is stopped when its lease runs out, and a longer lease than allowed is refused", async () => {
  const { run } = await withSecret();
  const exec = (time) => run("vault", "exec", "--env", "X=a", "--for", time, "--", ...WAITING);
  expect(await Promise.all([exec("1s"), exec("9h")])).toMatchObject([
    { code: 124, stderr: expect.stringMatching(/lease of a ran out/) },
    { code: 2, stdout: "", stderr: expect.stringMatching(/at most 8h/) },
  ]);
});

test("a credential file is for its owner alone, follows a rotation, and goes when it is revoked", async () => {
  const { start, run, json, home } = await withSecret();
  const path = join(home, "token");
  const text = () => existsSync(path) && readFileSync(path, "utf8");
  writeFileSync(path, "mine");
  expect([(await run("vault", "file", "a", path)).stderr, text()]).toEqual([
    expect.stringMatching(/--replace/),
    "mine",
  ]);
  const { ended } = start("vault", "file", "a", path, "--replace");
  await expect.poll(text).toBe(VALUE);
  await json("vault", "rotate", "a", "--from-env", "NEXT");
  await expect.poll(text).toBe("the-next-value");
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect((await json("vault", "revoke", "a", "--from", "all")).delivered).toMatchObject([{ version: 2 }]);
  expect([(await ended).code, text()]).toEqual([124, false]);
});

test("through a server, a member's program gets what is granted and not their key, until that is revoked", async () => {
  const server = await withSecret();
  const { key, id } = await server.json("key", "create", "--person", "ana");
  const { url } = await server.proxy("--backend-url", (await mockServer()).url);
  const member = cli({ env: { THROTTLE_SERVER: url, THROTTLE_KEY: key } });
  const script = "console.log(process.env.X, process.env.THROTTLE_KEY); setInterval(() => {}, 1000)";
  const exec = () => member.start("vault", "exec", "--env", "X=a", "--", ...NODE, script);
  expect(await exec().ended).toMatchObject({ code: 2, stdout: "" });
  await server.json("vault", "grant", "a", "--to", "person:default:ana");
  await server.json("vault", "rotate-master");
  const { output, ended } = exec();
  await expect.poll(() => output.stdout).toBe(`${VALUE} undefined\n`);
  await server.json("key", "revoke", id);
  expect(await ended).toMatchObject({ code: 124, stderr: expect.stringMatching(/was revoked/) });
  expect(existsSync(join(member.home, "ledger.db"))).toBe(false);
});

test("what a person was granted does not go to the next of that name", async () => {
  const { json } = await withSecret();
  const ana = "person:default:ana";
  await json("key", "create", "--person", "ana");
  await json("vault", "grant", "a", "--to", ana);
  await json("vault", "edit", "a", "--owner", ana);
  await json("vault", "set", "own", "--from-env", "NEXT", "--scope", ana);
  expect(await json("team", "remove", "ana")).toMatchObject({ ungranted: ["a"], theirs: ["own"] });
  const [shared, own] = (await json("vault", "list")).secrets;
  expect([JSON.stringify(shared).includes(ana), own.grants]).toEqual([false, []]);
});

test("a limit that still waits for approval does not exit 0", async () => {
  const { json, run } = cli();
  for (const person of ["ana", "ben"]) await json("key", "create", "--person", person);
  const codes = [];
  for (const limit of [2, 3]) codes.push((await run("team", "set", "--concurrency", limit)).code);
  expect(codes).toEqual([0, 3]);
});

test("a copy of the Throttle key or the master key does not reach a program, and is named", async () => {
  const master = randomBytes(32).toString("hex");
  const { json, home } = await withSecret({ THROTTLE_VAULT_KEY: master });
  const { key } = await json("key", "create", "--person", "ana");
  await json("vault", "grant", "a", "--to", "person:default:ana");
  const copies = { OPENAI_API_KEY: key, HEADER: `Bearer ${key}`, SPARE: master, X: key };
  const env = { THROTTLE_HOME: home, THROTTLE_KEY: key, THROTTLE_VAULT_KEY: master, GROQ_API_KEY: "kept", ...copies };
  const script = "console.log(JSON.stringify(process.env))";
  const { stdout, stderr } = await cli({ env }).run("vault", "exec", "--env", "X=a", "--", ...NODE, script);
  expect([stdout.includes(key), stdout.includes(master)]).toEqual([false, false]);
  expect(JSON.parse(stdout)).toMatchObject({ X: VALUE, GROQ_API_KEY: "kept" });
  expect(stderr).toContain("withheld HEADER, OPENAI_API_KEY, SPARE, THROTTLE_KEY, THROTTLE_VAULT_KEY,");
});

test.each([[["run", "--", ...NODE, "console.log('ran')"]], [["ceiling", "set", "$5/day"]]])(
  "an empty THROTTLE_KEY is not taken for none: %j",
  async (args) => {
    expect(await cli({ env: { THROTTLE_KEY: "" } }).run(...args)).toMatchObject({
      code: 2,
      stdout: "",
      stderr: expect.stringContaining("THROTTLE_KEY is empty"),
    });
  },
);
