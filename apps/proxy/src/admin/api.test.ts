import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:http2";
import { json } from "node:stream/consumers";
import { StoreError } from "@throttle/store";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { ask } from "../../../../fixtures/support/any-protocol.ts";
import { onEachStore } from "../../../../fixtures/support/databases.ts";
import { temporaryFile } from "../../../../fixtures/support/temporary.ts";
import { chat } from "../../../../fixtures/wires/index.ts";
import { inputOf, operationsIn } from "../../../../validation/roles/test-support/described.ts";
import { teamServer } from "../../../../validation/roles/test-support/team-server.ts";
import { testGateway } from "../test-support/test-gateway.ts";
import { inputReader } from "./read-input.ts";
import { requestFor } from "./wire.ts";

const start = (options) => teamServer(temporaryFile("ledger.db"), options);
const KEYS = "/throttle/v1/keys";
const PLANTED = "sk/PLANTED secret";

test("the API opens nothing until its first request with a key, and tries again after a failure", async () => {
  const { services: opened, keys } = await start();
  const services = vi.fn().mockRejectedValueOnce(new StoreError("/srv/ledger.db is away.")).mockResolvedValue(opened);
  const { gateway, chat, warnings } = await testGateway(undefined, { api: { services } });
  expect([(await chat()).status, (await fetch(gateway.url + KEYS)).status, services.mock.calls]).toEqual([
    200,
    401,
    [],
  ]);
  const list = () => fetch(gateway.url + KEYS, { headers: { authorization: `Bearer ${keys.owner}` } });
  const failed = await list();
  expect([failed.status, await failed.text(), warnings]).toEqual([
    503,
    expect.not.stringContaining("/srv"),
    ["/srv/ledger.db is away."],
  ]);
  expect([(await list()).status, (await list()).status, services.mock.calls.length]).toEqual([200, 200, 2]);
});

test("a run's gateway has no API", async () => {
  const services = vi.fn();
  const { gateway } = await testGateway(undefined, { run: { key: "the-runs-key" }, api: { services } });
  const reply = await fetch(gateway.url + KEYS, { headers: { authorization: "Bearer the-runs-key" } });
  expect([reply.status, services.mock.calls]).toEqual([404, []]);
});

test("a key counts in any SDK's header, and not in the query, beside another or from a web page", async () => {
  const { send, keys } = await start();
  const status = async (headers, query = "") => (await send("none", KEYS + query, { headers })).status;
  for (const name of ["x-api-key", "x-goog-api-key", "x-throttle-key"])
    expect(await status({ [name]: keys.owner })).toBe(200);
  expect(await status({}, `?key=${keys.owner}`)).toBe(401);
  expect(await status({ "x-api-key": keys.owner, authorization: `Bearer ${keys.member}` })).toBe(401);
  expect(await status({ "x-api-key": keys.owner, origin: "https://pages.invalid" })).toBe(403);
  const { status: unknown, headers } = await send("none", "/throttle/v1/no-such-route");
  expect([unknown, headers.get("www-authenticate")]).toEqual([401, expect.stringMatching(/^Bearer /)]);
});

test("a request that is not well formed gets its cause and cure, and changes nothing", async () => {
  const { send, contents, made } = await start();
  const before = await contents();
  const limit = 2 * 1024 * 1024;
  for (const [method, path, body, status, message] of [
    ["POST", KEYS, `{"person": ${PLANTED}`, 400, /not a JSON object/],
    ["POST", KEYS, `["${PLANTED}"]`, 400, /not a JSON object/],
    ["POST", KEYS, Buffer.from('{"lane":"\xff"}', "latin1"), 400, /UTF-8/],
    ["POST", KEYS, `{"${PLANTED}": 1}`, 400, /not known. The fields are team, person/],
    ["POST", KEYS, '{"__proto__": {"person": "pat"}, "role": 1}', 400, /^role: must be/],
    ["POST", `${KEYS}?budget=5`, "{}", 400, /takes no query/],
    ["DELETE", `${KEYS}/${made.member.id}`, "{}", 400, /takes no body/],
    ["DELETE", `${KEYS}/%E0%A4%A`, undefined, 400, /^id: must be/],
    ["PATCH", "/throttle/v1/teams/red", '{"team": "blue", "defaultModel": "m"}', 400, /^team: is in the path/],
    ["GET", `${KEYS}?team=red&team=blue`, undefined, 400, /^team: /],
    ["PUT", KEYS, "{}", 404, /openapi.json lists them/],
    ["POST", KEYS, "x".repeat(limit), 400, /not a JSON object/],
    ["POST", KEYS, "x".repeat(limit + 1), 413, /limit of 2 MiB/],
  ]) {
    const reply = await send("owner", path, { method, body });
    const { error } = await reply.json();
    expect([reply.status, error.message], `${method} ${path}`).toEqual([status, expect.stringMatching(message)]);
    expect([error.message.includes("PLANTED"), reply.headers.get("cache-control")]).toEqual([false, "no-store"]);
  }
  expect(await contents()).toEqual(before);
});

test("no error repeats a secret that was put in the wrong field, of any operation", async () => {
  const { api, description, made, warnings } = await start();
  const usual = { team: "red", person: "mia", role: "member", name: "a", value: "a-value", token: "t", keys: [{}] };
  const more = { to: "team:red", from: "all", purpose: "p", host: "h", pid: 1, id: 1 };
  let refused = 0;
  for (const operation of operationsIn(description)) {
    const { properties, required } = inputOf(operation);
    const base = Object.fromEntries(required.map((field) => [field, { ...usual, ...more }[field]]));
    const companions = { budget: [{ person: "mia" }, { key: made.member.id }], ceiling: [{ team: "server" }] };
    for (const field of Object.keys(properties)) {
      for (const beside of companions[field] ?? [{}]) {
        for (const value of [PLANTED, `$5/${PLANTED}`, made.owner.key]) {
          const { status, body } = await api("serverOwner", operation.operationId, {
            ...base,
            ...beside,
            [field]: value,
          });
          if (status === 200) continue;
          refused++;
          expect.soft(body.error.message, `${operation.operationId} ${field}`).not.toMatch(/PLANTED|thr_[0-9a-f]/);
        }
      }
    }
  }
  expect([refused > 100, warnings]).toEqual([true, []]);
});

test("input reaches an operation as it left the client, whatever its text", () => {
  const input = z.object({
    id: z.string(),
    text: z.string(),
    on: z.boolean(),
    count: z.int(),
    list: z.array(z.string()),
  });
  const text = fc.string({ unit: "grapheme" });
  const list = fc.array(text, { minLength: 1 });
  const given = fc.record({ id: text, text, on: fc.boolean(), count: fc.integer(), list });
  fc.assert(
    fc.property(fc.constantFrom("GET", "POST"), given, (method, fields) => {
      const operation = { method, path: "/things/{id}", input };
      const { path, body = "" } = requestFor(operation, fields);
      const [, id, query] = /^\/throttle\/v1\/things\/([^/?#]*)(?:\?([^#]*))?$/.exec(path);
      const sent = { path: { id: decodeURIComponent(id) }, query: new URLSearchParams(query), body: Buffer.from(body) };
      expect(inputReader(operation)(sent)).toEqual({ ...fields });
    }),
  );
});

test("the API is served over HTTP/2 too", async () => {
  const { gateway, keys } = await start();
  const session = connect(gateway.url);
  onTestFinished(() => session.destroy());
  const headers = { ":path": KEYS, authorization: `Bearer ${keys.member}` };
  const { id } = await json(session.request({ ...headers, ":method": "POST" }).end('{"machine":"laptop"}'));
  expect((await json(session.request(headers))).keys[0]).toMatchObject({ id, machine: "laptop" });
});

test("a key that is revoked while its body is still arriving does nothing, and its upload holds nobody up", async () => {
  const { gateway, keys, made, ok, operator } = await start();
  await operator("vault.set", { name: "reds", scope: "team:red", value: "a-stored-value" });
  const headers = { authorization: `Bearer ${keys.admin}` };
  const upload = request(`${gateway.url}/throttle/v1/vault/secrets/reds/grants`, { method: "POST", headers });
  await new Promise((sent) => upload.write('{"to":', sent));
  await ok("admin", "team.set", { team: "red", defaultModel: "m" });
  await ok("owner", "key.revoke", { id: made.admin.id });
  const [reply] = await once(upload.end('"team:red"}'), "response");
  expect([reply.statusCode, (await json(reply)).error.message]).toEqual([401, expect.stringContaining("revoked")]);
});

test("a flood from one person is turned away, with any of their keys, while others and their calls go on", async () => {
  const limits = { windowMs: 600_000, requests: 3, changingMs: Infinity, open: 16 };
  const { gateway, ok, api, send } = await start({ limits });
  const { key } = await ok("member", "key.create", {});
  const replies = await Promise.all([1, 2, 3, 4].map(() => api(key, "policy.request", { concurrency: 1 })));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 429, 429]);
  expect(Number((await send("member", KEYS)).headers.get("retry-after"))).toBeGreaterThan(500);
  expect((await ok("owner", "policy.list", { state: "pending" })).requests).toHaveLength(2);
  expect([(await api("outsider", "key.list")).status, (await ask(gateway.url, chat, { key })).status]).toEqual([
    200, 200,
  ]);
});

onEachStore((newDatabase) => {
  test("while a query of usage is stuck in the database, calls are admitted and keys are revoked", async () => {
    const database = await newDatabase();
    const { gateway, store, keys, made, ok } = await teamServer(database);
    // This lasts until the test ends it on PostgreSQL. SQLite cannot be interrupted, so there it is only long.
    const onPostgres = database.startsWith("postgres");
    const count = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1e7) SELECT MAX(i) FROM n";
    const query = store.query.bind(store);
    let state = "not asked";
    vi.spyOn(store, "query").mockImplementation(async (asked) => {
      if (state !== "not asked" || !/\b(FROM|JOIN) (requests|calls)\b/.test(asked.sql)) return query(asked);
      state = "stuck";
      await query({ sql: onPostgres ? "SELECT pg_sleep(25)" : count, slow: asked.slow }).catch(() => {});
      state = "over";
      return query(asked);
    });
    const usage = ok("owner", "team.usage", { team: "red" });
    await expect.poll(() => state).toBe("stuck");
    expect((await ask(gateway.url, chat, { key: keys.member })).status).toBe(200);
    await ok("owner", "key.revoke", { id: made.member.id });
    expect(state).toBe("stuck");
    const sleeping = "FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'";
    if (onPostgres)
      await expect.poll(() => query({ sql: `SELECT pg_cancel_backend(pid) ${sleeping}` })).toHaveLength(1);
    await usage;
  });
});
