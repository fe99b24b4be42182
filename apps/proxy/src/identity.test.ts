import { once } from "node:events";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { OPERATIONS, OPERATOR, openAccess, perform } from "@throttle/access";
import { poolsSchema } from "@throttle/broker";
import { keySources, Vault } from "@throttle/vault";
import { expect, test } from "vitest";
import { answerAny } from "../../../fixtures/support/any-protocol.ts";
import { chat as chatAt } from "../../../fixtures/support/cli.ts";
import { SSE } from "../../../fixtures/support/mock-server.ts";
import { temporaryFile } from "../../../fixtures/support/temporary.ts";
import { WIRES } from "../../../fixtures/wires/index.ts";
import { startGateway } from "./index.ts";
import { EVERY_API, testGateway } from "./test-support/test-gateway.ts";

const LENDING = { account: { key: "env:KEY" }, accountKeys: { KEY: "the-real-key" } };
const bearer = (key) => ({ headers: { authorization: `Bearer ${key}` } });
const verdict = ({ status, headers }) => headers.get("x-throttle-refusal") ?? status;

async function keyed(options, reply = answerAny) {
  const started = await testGateway(reply, { apis: EVERY_API, ...options });
  const services = await openAccess(started.store, started.ledger);
  const operate = (name, input) =>
    perform(
      OPERATIONS.find((each) => each.name === name),
      services,
      OPERATOR,
      input,
    );
  const keyFor = async (spec) => (await operate("key.create", { person: "ana", ...spec })).key;
  const call = async (key, line, body) => {
    const [method, path] = line.split(" ");
    return fetch(started.gateway.url + path, { method, ...bearer(key), body: body && JSON.stringify(body) });
  };
  const sent = () =>
    JSON.stringify([...started.upstream.calls, ...started.upstream.gets].map(({ url, headers }) => [url, headers]));
  return { ...started, operate, keyFor, call, sent };
}

test("in each protocol, a key is swapped for the account's, and its holder is recorded", async () => {
  const { ask, keyFor, upstream, sent, ended } = await keyed(LENDING);
  const key = await keyFor({ machine: "laptop", lane: "review" });
  for (const wire of WIRES) {
    const refusal = await ask(wire);
    expect([refusal.status, await refusal.text()]).toEqual([401, expect.stringContaining("throttle key create")]);
    expect((await ask(wire, { key })).status).toBe(200);
    expect(upstream.calls.at(-1).headers).toMatchObject(wire.keyHeaders("the-real-key"));
  }
  expect(sent()).not.toContain("thr_");
  expect((await ended(WIRES.length))[0]).toMatchObject({
    caller: { person: "ana", machine: "laptop", team: "default" },
    labels: { lane: "review" },
  });
});

test.each([
  [{}, 200],
  [{ requireKey: true }, "unauthenticated"],
  [{ behindTlsProxy: true }, "unauthenticated"],
])(
  "a pass-through gateway with %j gives a call with no Throttle key %s, and takes both keys at once",
  async (options, bare) => {
    const { chat, keyFor, upstream, sent } = await keyed(options);
    expect(verdict(await chat({}, bearer("my-own")))).toBe(bare);
    const headers = { authorization: "Bearer my-own", "x-throttle-key": await keyFor() };
    expect(verdict(await chat({}, { headers }))).toBe(200);
    expect([upstream.calls.at(-1).headers.authorization, sent().includes("thr_")]).toEqual(["Bearer my-own", false]);
  },
);

test("a gateway that needs no key still checks one that is shown, and sends none on from anywhere", async () => {
  const { chat, call, keyFor, sent, gateway } = await keyed();
  const [key, other] = [await keyFor(), await keyFor()];
  const places = (text) => [
    { authorization: `Bearer ${text}` },
    { authorization: `Basic ${btoa(`me:${text}`)}` },
    { authorization: `AWS4-HMAC-SHA256 Credential=${text}/20270101/eu-west-3/bedrock/aws4_request, Signature=0` },
    ...["x-api-key", "api-key", "x-goog-api-key", "x-throttle-key"].map((name) => ({ [name]: text })),
  ];
  for (const headers of places(key)) expect(verdict(await chat({}, { headers }))).toBe(200);
  for (const headers of places(key.slice(0, -1))) expect(verdict(await chat({}, { headers }))).toBe("unauthenticated");
  expect(verdict(await chat({}, { headers: { "x-api-key": key, "api-key": other } }))).toBe("unauthenticated");
  expect(verdict(await chat({}, { headers: { cookie: `a=${key}`, "x-note": key } }))).toBe(200);
  const models = async (query) => verdict(await fetch(`${gateway.url}/v1beta/models?${query}`));
  expect(await models(`%6Bey=${key.replace("_", "%5F")}&other=${other}&pageSize=5`)).toBe(200);
  expect(await models("key=thr_wrong")).toBe("unauthenticated");
  expect(verdict(await call(key, `GET /v1/files/${key}`))).toBe("unknown-route");
  expect(sent()).toContain('"/v1beta/models?pageSize=5"');
  expect(sent()).not.toMatch(/thr|Basic/);
});

test.each([1, null])("a lent credential opens nothing but inference (budget: %s)", async (dollars) => {
  const { call, keyFor, sent } = await keyed({ ...LENDING, dollars });
  const key = await keyFor();
  for (const line of [
    ...["GET /v1/files", "POST /v1/files", "GET /v1/files/f/content", "POST /v1/batches", "POST /v1/batches/b/cancel"],
    ...["POST /v1/fine_tuning/jobs", "GET /v1/responses/r", "DELETE /v1/responses/r", "GET /v1/chat/completions"],
    ...["DELETE /v1/models/ft:m", "POST /v1/organization/admin_api_keys", "POST /v1/realtime/client_secrets"],
    ...[
      "POST /v1/messages/batches",
      "POST /v1/threads/t/messages",
      "GET /v1beta/cachedContents",
      "POST /upload/v1beta/files",
    ],
    ...["GET /v1beta/models/m/operations/o", "POST /runtimes/r/invocations"],
  ]) {
    const reply = await call(key, line, line.startsWith("POST") ? { model: "m" } : undefined);
    expect(verdict(reply), line).toBe("not-inference");
  }
  expect(verdict(await call(key, "POST /openai/deployments/..%2F..%2Ffiles%3F/embeddings", {}))).toBe("unknown-route");
  expect(sent()).toBe("[]");
  expect(verdict(await call(key, "GET /v1/models"))).toBe(200);
});

test("a caller cannot choose who pays for a lent credential", async () => {
  const { gateway, keyFor, upstream } = await keyed(LENDING);
  const chosen = {
    "openai-organization": "o",
    "openai-project": "p",
    "x-goog-user-project": "p",
    "x-http-method-override": "DELETE",
  };
  const headers = { ...bearer(await keyFor()).headers, ...chosen, "anthropic-beta": "kept" };
  await fetch(`${gateway.url}/v1beta/models?$userProject=p&pageSize=5`, { headers });
  const [{ url, headers: got }] = upstream.gets;
  expect([url, got["anthropic-beta"], Object.keys(chosen).filter((name) => got[name])]).toEqual([
    "/v1beta/models?pageSize=5",
    "kept",
    [],
  ]);
});

test("a key's models bound its calls, its counts and the list that it sees", async () => {
  const { chat, call, keyFor } = await keyed(LENDING);
  const [fitting, other] = [await keyFor({ models: ["m*"] }), await keyFor({ models: ["x"] })];
  const listed = async (key) => (await (await call(key, "GET /v1/models")).json()).data;
  expect([await listed(fitting), await listed(other)]).toEqual([[{ id: "m" }], []]);
  expect(verdict(await chat({}, bearer(fitting)))).toBe(200);
  for (const reply of [
    await chat({}, bearer(other)),
    await chat({ Model: "x" }, bearer(fitting)),
    await chat({ models: ["x"] }, bearer(fitting)),
    await call(other, "POST /v1/messages/count_tokens", { model: "m", messages: [] }),
  ])
    expect(verdict(reply)).toBe("model-not-allowed");
});

test("a key that is revoked during a slow upload does not get its call through", async () => {
  const { gateway, chat, operate, upstream } = await keyed(LENDING);
  const { key, id } = await operate("key.create", { person: "ana" });
  const slow = request(`${gateway.url}/v1/chat/completions`, { method: "POST", ...bearer(key), agent: false });
  slow.write('{"model":"m",');
  await sleep(150, await chat({}, bearer(key)));
  await operate("key.revoke", { id });
  await expect.poll(async () => (await chat({}, bearer(key))).status).toBe(401);
  const before = upstream.calls.length;
  const [reply] = await once(slow.end('"messages":[]}'), "response");
  expect([reply.resume().statusCode, upstream.calls.length]).toEqual([401, before]);
});

test("a secret serves only the calls of its scope, and a missing one is explained in the log", async () => {
  let credentials;
  const secrets = { get: (name) => credentials.get(name) };
  const { chat, store, keyFor, upstream, warnings } = await keyed({
    account: [{ key: "vault:anas" }, { key: "vault:bos" }],
    secrets,
  });
  const vault = await Vault.open(store, { keys: keySources({}, temporaryFile("vault.key")) });
  credentials = vault.credentials();
  const keys = { ana: await keyFor(), bo: await keyFor({ person: "bo" }), cy: await keyFor({ person: "cy" }) };
  expect([verdict(await chat({}, bearer(keys.ana))), warnings[0]]).toEqual([
    "no-account-key",
    expect.stringContaining("vault:anas"),
  ]);
  for (const person of ["ana", "bo"]) {
    const secret = {
      name: `${person}s`,
      value: `secret-of-${person}`,
      scope: `person:default:${person}`,
      grants: ["gateway"],
    };
    await vault.secrets.create("operator", secret);
  }
  await expect.poll(async () => verdict(await chat({}, bearer(keys.cy)))).toBe("no-account");
  for (const person of ["bo", "ana"]) await chat({}, bearer(keys[person]));
  expect(upstream.calls.map(({ headers }) => headers.authorization)).toEqual([
    "Bearer secret-of-bo",
    "Bearer secret-of-ana",
  ]);
  await credentials.close();
});

test("the team's default model goes into a call that leaves the choice, and is recorded as a control", async () => {
  const { ask, chat, call, keyFor, operate, upstream, ended } = await keyed(LENDING);
  const [key, limited] = [await keyFor(), await keyFor({ models: ["x"] })];
  await operate("team.set", { team: "default", defaultModel: "m" });
  const replies = [await chat({ model: undefined }, bearer(key))];
  for (const wire of WIRES) replies.push(await ask(wire, { key, model: "default" }));
  for (const { headers } of replies) expect(headers.get("x-throttle-controls")).toContain("default-model");
  for (const record of await ended(replies.length))
    expect(record).toMatchObject({ model: "m", controls: expect.arrayContaining(["default-model"]) });
  await call(key, "POST /v1/messages/count_tokens", { messages: [] });
  expect(upstream.calls.filter(({ url, json }) => json.model !== "m" && !/\/m[/:]/.test(url))).toEqual([]);
  expect((await chat({}, bearer(key))).headers.get("x-throttle-controls")).toBeNull();
  expect(verdict(await chat({ model: "default" }, bearer(limited)))).toBe("model-not-allowed");
});

test("a key's budget and its person's concurrency limit each refuse, and no header reaches another's budget", async () => {
  const { chat, keyFor, operate } = await keyed(LENDING, ({ response }) => response.writeHead(200, SSE).flushHeaders());
  const [poor, key] = [await keyFor({ budget: "$0.000001" }), await keyFor()];
  await operate("team.set", { team: "default", concurrency: 1 });
  expect(verdict(await chat({}, bearer(poor)))).toBe("budget-spent");
  for (const budget of ["proxy-total", "team:default", "unbudgeted"]) {
    const headers = { ...bearer(poor).headers, "x-throttle-budget": budget };
    expect(verdict(await chat({}, { headers }))).toBe("unknown-budget");
  }
  const first = await chat({ stream: true }, bearer(key));
  expect([verdict(await chat({}, bearer(key))), verdict(first)]).toEqual(["concurrency-limit", 200]);
});

test("even a short shared credential is masked in an answer", async () => {
  const { chat, keyFor } = await keyed(LENDING, (call) => answerAny(call, { pieces: [call.headers.authorization] }));
  expect(await (await chat({}, bearer(await keyFor()))).text()).toContain('"Bearer ************"');
});

test("a run that goes by a Throttle key gets its person's secret, and counts in the run's budget and the person's", async () => {
  const { ledger, store, keyFor, upstream, ended } = await keyed();
  const vault = await Vault.open(store, { keys: keySources({}, temporaryFile("vault.key")) });
  await vault.secrets.create("operator", {
    name: "s",
    value: "secret-of-ana",
    scope: "person:default:ana",
    grants: ["gateway"],
  });
  const secrets = vault.credentials();
  const pools = poolsSchema.parse({ p: { paid: "true", accounts: [{ url: upstream.url, key: "vault:s" }] } });
  const verdicts = [];
  for (const as of [undefined, await keyFor({ person: "bo" }), await keyFor({ budget: "$0.000001" }), await keyFor()]) {
    const run = await startGateway({
      ledger,
      store,
      pools,
      secrets,
      budget: { id: "proxy-total" },
      run: { key: "run-key", as },
    });
    verdicts.push(verdict(await chatAt(`${run.url}/v1`, {}, bearer("run-key"))));
    await run.close();
  }
  await secrets.close();
  expect(verdicts).toEqual(["no-account", "no-account", "budget-spent", 200]);
  expect((await ended(4))[0]).toMatchObject({ budget: "proxy-total", caller: { person: "ana" } });
});
