import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Validator } from "@seriousme/openapi-schema-validator";
import { expect, test } from "vitest";
import { ask } from "../../fixtures/support/any-protocol.ts";
import { ROOT } from "../../fixtures/support/cli.ts";
import { onEachStore } from "../../fixtures/support/databases.ts";
import { temporaryFile } from "../../fixtures/support/temporary.ts";
import { WIRES } from "../../fixtures/wires/index.ts";
import { operationsIn } from "./test-support/described.ts";
import { TABLE } from "./test-support/table.ts";
import { POOL_KEY, ROLES, STRANGERS, teamServer } from "./test-support/team-server.ts";

const EVERYONE = [...STRANGERS, ...ROLES];

function expected(answers) {
  const statuses = [...STRANGERS.map(() => 401), ...answers.split(/ +/).map(Number)];
  return Object.fromEntries(EVERYONE.map((who, index) => [who, statuses[index]]));
}

const post = (path, body) => (server, who) => server.send(who, path, { method: "POST", body: JSON.stringify(body) });
const get = (path) => (server, who) => server.send(who, path);
const messages = [{ role: "user", content: "Hi" }];
const ANY_KEY = "200 200 200 200 200  200 200 200";
const NO_KEY = "403 403 403 403 403  403 403 403";

/** Each protocol's routes get the key in the header that its own SDK uses. */
const CALLS = [
  ...WIRES.flatMap((wire) =>
    [false, true].map((streamed) => [
      ANY_KEY,
      `${wire.path("m", streamed)}, streamed: ${streamed}`,
      ({ gateway, keys }, who) => ask(gateway.url, wire, { streamed, key: keys[who] ?? "" }),
    ]),
  ),
  [ANY_KEY, "embeddings", post("/v1/embeddings", { model: "m", input: "Hi" })],
  [ANY_KEY, "a count of tokens", post("/v1/messages/count_tokens", { model: "m", messages })],
  [ANY_KEY, "the list of models", get("/v1/models")],
  [NO_KEY, "the account's files", get("/v1/files")],
  [NO_KEY, "the account's own administration", post("/v1/organization/admin_api_keys", {})],
];

test("the description is valid OpenAPI 3.1, and the table has a row for each of its operations", async () => {
  const { description } = await teamServer(temporaryFile("ledger.db"));
  const validator = new Validator();
  expect([await validator.validate(description), validator.version]).toEqual([{ valid: true }, "3.1"]);
  const described = operationsIn(description).map(({ operationId }) => operationId);
  expect([...new Set(TABLE.map(([, name]) => name))].sort()).toEqual(described.sort());
});

onEachStore((newDatabase) => {
  test.each([...new Set(TABLE.map(([, name]) => name.split(".")[0]))])(
    "each %s route answers each role as the table says, and a refusal changes nothing",
    { timeout: 90_000 },
    async (group) => {
      const server = await teamServer(await newDatabase());
      for (const [answers, name, what, given] of TABLE.filter(([, name]) => name.startsWith(`${group}.`))) {
        const wanted = expected(answers);
        const prepare = async () => (typeof given === "function" ? given(server) : given);
        const got = {};
        const input = await prepare();
        const before = await server.contents();
        const refused = EVERYONE.filter((who) => wanted[who] !== 200);
        await Promise.all(
          refused.map(async (who) => {
            got[who] = (await server.api(who, name, input)).status;
          }),
        );
        expect.soft(await server.contents(), `${name} ${what}`).toEqual(before);
        for (const who of EVERYONE.filter((who) => wanted[who] === 200))
          got[who] = (await server.api(who, name, await prepare())).status;
        expect.soft(got, `${name} ${what}`).toEqual(wanted);
      }
      expect(server.warnings).toEqual([]);
    },
  );

  test("each route to a model answers each role as the table says, and only a good key's call leaves", async () => {
    const server = await teamServer(await newDatabase());
    const sent = () => [...server.upstream.calls, ...server.upstream.gets];
    const statusesOf = (send, callers) =>
      Promise.all(
        callers.map(async (who) => {
          const reply = await send(server, who);
          await reply.arrayBuffer();
          return reply.status;
        }),
      );
    const before = await server.contents();
    for (const [, what, send] of CALLS)
      expect.soft(await statusesOf(send, STRANGERS), what).toEqual(STRANGERS.map(() => 401));
    expect([sent(), await server.contents()]).toEqual([[], before]);

    for (const [answers, what, send] of CALLS) {
      const earlier = sent().length;
      expect.soft(await statusesOf(send, ROLES), what).toEqual(ROLES.map((who) => expected(answers)[who]));
      expect.soft(sent().length - earlier, what).toBe(answers === ANY_KEY ? ROLES.length : 0);
    }
    const upstreamSaw = sent().map(({ url, headers }) => JSON.stringify([url, headers]));
    expect(upstreamSaw.filter((seen) => seen.includes("thr_") || !seen.includes(POOL_KEY))).toEqual([]);
    expect(await statusesOf(get("/health"), EVERYONE)).toEqual(EVERYONE.map(() => 200));
  });
});

test("the manual lists every route", async () => {
  const { description } = await teamServer(temporaryFile("ledger.db"));
  const rows = readFileSync(join(ROOT, "docs/api.md"), "utf8").matchAll(/^\| `([A-Z]+ \/\S+)` +\| `(\S+)`/gm);
  expect([...rows].map(([, route, name]) => `${route} ${name}`).sort()).toEqual(
    operationsIn(description)
      .map(({ method, path, operationId }) => `${method.toUpperCase()} ${path} ${operationId}`)
      .sort(),
  );
});
