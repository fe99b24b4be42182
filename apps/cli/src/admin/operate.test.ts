import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { certificate } from "../../../../fixtures/support/certificates.ts";
import { cli } from "../../../../fixtures/support/cli.ts";
import { deadUrl, JSON_TYPE, mockServer } from "../../../../fixtures/support/mock-server.ts";
import { teamServerUrl } from "./choose-server.ts";

const KEY = `thr_${"5".repeat(72)}`;
const CREATE = ["key", "create", "--person", "ana"];
const fault = (code, message) => JSON.stringify({ error: { code, message } });

test("a team is run from other machines over TLS, with the answers and errors that the server's own shell gets", {
  timeout: 90_000,
}, async () => {
  const { certFile, keyFile } = certificate();
  const host = cli();
  await host.json("team", "create", "red");
  const owner = await host.json("key", "create", "--team", "red", "--person", "olga", "--role", "owner");
  const { url } = await host.proxy(
    "--backend-url",
    (await mockServer()).url,
    "--tls-cert",
    certFile,
    "--tls-key",
    keyFile,
  );
  const at = (key, env = { THROTTLE_SERVER_CA: certFile }) =>
    cli({ env: { THROTTLE_SERVER: url, THROTTLE_KEY: key, ...env } });

  const olga = at(owner.key);
  const member = await olga.json("key", "create", "--person", "mia");
  const mia = at(member.key);
  const { id } = await mia.json("policy", "request", "--daily-budget", "$50");
  const onHost = cli({ env: { THROTTLE_KEY: member.key, THROTTLE_LEDGER: join(host.home, "ledger.db") } });
  const alike = async (code, ...args) => {
    const [remote, local] = await Promise.all([mia.run(...args), onHost.run(...args)]);
    expect([remote, remote.code]).toEqual([local, code]);
  };
  await alike(0, "key", "list");
  await alike(2, "policy", "approve", id, "--json");
  await alike(2, "key", "revoke", owner.id);
  expect(await olga.json("policy", "approve", id)).toMatchObject({ state: "approved" });
  await olga.json("key", "revoke", member.id);
  await alike(2, "key", "list");

  const untrusting = await at(owner.key, { NODE_TLS_REJECT_UNAUTHORIZED: "0" }).run("key", "list");
  expect(untrusting).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/not trusted.*was not sent.*--server-ca/),
  });
  expect([readdirSync(olga.home), readdirSync(mia.home)]).toEqual([[], []]);
});

test("a key does not follow a redirect", async () => {
  const elsewhere = await mockServer();
  const { url } = await mockServer(({ response }) => response.writeHead(307, { location: elsewhere.url }).end());
  const { code, stderr } = await cli({ env: { THROTTLE_KEY: KEY } }).run(...CREATE, "--server", url);
  expect([code, stderr, elsewhere.calls, elsewhere.gets]).toEqual([1, expect.stringContaining("redirects"), [], []]);
});

test.each([
  [(response) => response.writeHead(200, JSON_TYPE).end("{}"), 1, /did not answer as this command expects/],
  [(response) => response.writeHead(502).end("<html>"), 1, /status 502.*gateway behind it/],
  [(response) => response.destroy(), 1, /may have been made/],
  [(response) => response.writeHead(403).end(fault("forbidden", `\x1b[2JNo ${KEY}.`)), 2, /^error: No thr_\*\*\*\.\n$/],
])("a change is sent once, and an odd answer is explained (%#)", async (reply, exitCode, message) => {
  const { url, calls } = await mockServer(({ response }) => reply(response));
  const { code, stderr } = await cli({ env: { THROTTLE_KEY: KEY } }).run(...CREATE, "--server", url);
  expect([code, stderr, calls.map((call) => call.url)]).toEqual([
    exitCode,
    expect.stringMatching(message),
    ["/throttle/v1/keys"],
  ]);
});

test("a request that was turned away is sent again when the server says, a few times", async () => {
  const { url, calls } = await mockServer(({ response }) =>
    response.writeHead(429, { "retry-after": "0" }).end(fault("too-many-requests", "Too much.")),
  );
  const { code, stderr } = await cli({ env: { THROTTLE_KEY: KEY } }).run(...CREATE, "--server", url);
  expect([code, stderr, calls.length]).toEqual([1, expect.stringMatching(/Waiting 0 s.\nerror: Too much.\n$/), 4]);
});

test.each([
  [{}, (url) => ["--server", url], 2, /Export it in THROTTLE_KEY/],
  [{ THROTTLE_KEY: "" }, () => [], 2, /THROTTLE_KEY is empty/],
  [{ THROTTLE_KEY: KEY }, () => ["--server", ""], 2, /is not an https:\/\/ URL/],
  [{ THROTTLE_KEY: KEY }, (url) => ["--server", url.replace("//", `//me:${KEY}@`)], 2, /cannot hold a user name/],
  [{ THROTTLE_KEY: KEY }, (url) => ["--server", url, "--db", "a.db"], 2, /rule each other out/],
  [{ THROTTLE_KEY: KEY }, (url) => ["--server", url, "--server-ca", "absent.pem"], 2, /cannot be read \(ENOENT\)/],
  [{ THROTTLE_KEY: KEY }, (url) => ["--server", url, "--team", KEY], 2, /must not be a Throttle key/],
  [{ THROTTLE_KEY: KEY }, (url) => ["--server", url], 1, /Cannot reach .*ECONNREFUSED/],
])("bad use gets one line, and makes no database (%#)", async (env, flags, exitCode, message) => {
  const { run, home } = cli({ env });
  const { code, stderr } = await run(...CREATE, ...flags(await deadUrl()));
  expect([code, stderr.trimEnd().split("\n"), stderr.includes(KEY), readdirSync(home)]).toEqual([
    exitCode,
    [expect.stringMatching(message)],
    false,
    [],
  ]);
});

test("a --db that is typed wins over THROTTLE_SERVER", async () => {
  const { json, home } = cli({ env: { THROTTLE_SERVER: await deadUrl() } });
  await json(...CREATE, "--db", "own.db");
  expect(readdirSync(home)).toContain("own.db");
});

test("a command that cannot use a server says so", async () => {
  const { stderr } = await cli({ env: { THROTTLE_SERVER: await deadUrl() } }).run("ceiling", "set", "0");
  expect(stderr).toContain("does not use THROTTLE_SERVER");
});

test("plain HTTP is accepted only for this machine", () => {
  const accepted = (url) => teamServerUrl.safeParse(url).success;
  const [local, remote] = [
    ["localhost", "127.0.0.1:8080", "[::1]"],
    ["team.invalid", "127.0.0.1.invalid", "localhost.invalid"],
  ];
  expect([...local, ...remote].filter((host) => accepted(`http://${host}`))).toEqual(local);
  expect(remote.filter((host) => accepted(`https://${host}`))).toEqual(remote);
});
