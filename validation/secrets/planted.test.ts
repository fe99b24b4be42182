import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { openStore } from "@throttle/store";
import { expect, onTestFinished, test } from "vitest";
import { ask } from "../../fixtures/support/any-protocol.ts";
import { echoesIn, echoesOf, PLANTED } from "../../fixtures/support/echoes.ts";
import { chat, WIRES } from "../../fixtures/wires/index.ts";
import { PRICES } from "../clients/test-support/provider.ts";
import { postgresFolder, startPostgres } from "../support/postgres.ts";
import { echoingProvider, WAYS } from "./test-support/echoing-provider.ts";
import { teamServer } from "./test-support/team-server.ts";

const SHOWING = [
  "requests --limit 200 --json",
  "requests --limit 200",
  "status --json",
  "receipt planted --json",
  "reconcile --dry-run --json",
  "team usage --json",
  "key list --json",
  "vault list --json",
  "vault leases --all --json",
  "vault audit --json",
  "config show --json",
];

/** Each file's readable text, by its name. A file that PostgreSQL removes meanwhile has none. */
function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.flatMap(({ parentPath, name }) => {
    const path = join(parentPath, name);
    try {
      return [[relative(folder, path), (readFileSync(path, "latin1").match(/[!-~]{12,}/g) ?? []).join(" ")]];
    } catch (error) {
      if (error.code === "ENOENT") return [];
      throw error;
    }
  });
}

const holding = (places, secret) =>
  echoesIn(places.map(([, text]) => text).join("\n"), secret).length === 0
    ? []
    : places.filter(([, text]) => text !== "" && echoesIn(text, secret).length > 0).map(([name]) => name);

/** A server of its own, so that all of its folder can be searched. */
async function ownPostgres() {
  const { url, remove } = await startPostgres();
  const store = openStore(url);
  onTestFinished(() => store.close().then(remove));
  const [{ data_directory: data }] = await store.query({ sql: "SHOW data_directory" });
  // The folder above also has the server's log.
  return { url, files: () => store.query({ sql: "CHECKPOINT", slow: true }).then(() => filesIn(join(data, ".."))) };
}

test("the scanner finds each echo, and a part of one", () => {
  for (const [name, echo] of Object.entries(echoesOf(PLANTED)))
    expect(echoesIn(`\0${echo}\0`, PLANTED)).toContain(name);
  expect(echoesIn(PLANTED.slice(5, 17).toLowerCase(), PLANTED)).toContain("raw");
});

test.for([
  ["SQLite", /^ledger\.db-wal$/],
  ["PostgreSQL", /^data\/pg_wal\//],
])(
  "on %s, a secret that the provider echoes is nowhere, nor is the caller's key",
  { timeout: 120_000 },
  async ([store, wal], { skip }) => {
    skip(store === "PostgreSQL" && postgresFolder() === undefined, "needs PostgreSQL's initdb");
    const postgres = store === "PostgreSQL" ? await ownPostgres() : undefined;
    const provider = await echoingProvider();
    const server = await teamServer({ provider, database: postgres?.url, prices: PRICES });
    const { key } = await server.keyFor("ana");
    const gateway = await server.proxy("--budget", "$5");

    const replies = [];
    const headers = { "x-throttle-run": "planted", "x-throttle-tags": key, "x-request-id": key };
    for (const wire of WIRES) {
      const asked = Object.keys(WAYS).flatMap((way) =>
        [false, true].map(async (streamed) => {
          const reply = await ask(gateway.url, wire, { key, streamed, headers, fields: { way } });
          replies.push([`${wire.name}: ${way}`, [...reply.headers, await reply.text()].join("\n")]);
        }),
      );
      await Promise.all(asked);
    }
    // The provider had the secret for every call, and each way of echoing it met the mask.
    expect(provider.calls.filter((call) => JSON.stringify(call.headers).includes(PLANTED))).toHaveLength(
      replies.length,
    );
    expect(replies.filter(([, text]) => !/\*{40}|compressed its answer/.test(text))).toEqual([]);

    const recorded = async () =>
      (await server.json("requests", "--limit", 200)).filter(({ outcome }) => outcome !== "open");
    await expect.poll(recorded, { timeout: 60_000 }).toHaveLength(replies.length);
    const shown = await Promise.all(SHOWING.map(async (line) => ({ line, ...(await server.run(...line.split(" "))) })));
    expect(shown.filter(({ stdout }) => stdout === "")).toEqual([]);
    const outputs = [...shown, { line: "vault set", ...server.stored }, { line: "proxy", ...gateway.output }];
    const files = async () => [...filesIn(server.home), ...((await postgres?.files()) ?? [])];
    const everywhere = [
      ...replies,
      ...outputs.map(({ line, stdout, stderr }) => [line, stdout + stderr]),
      ...(await files()),
    ];
    expect(holding(everywhere, PLANTED)).toEqual([]);

    const upstream = [...provider.calls, ...provider.gets].map(({ url, headers, body }) => [
      url,
      JSON.stringify(headers) + url + body,
    ]);
    expect(holding([...upstream, ...everywhere], key)).toEqual([]);
    expect(upstream.filter(([url]) => url.startsWith("/followed"))).toEqual([]);

    // A caller's own label is stored as it is, which shows that this search would have found a leak.
    await ask(gateway.url, chat, { key, headers: { "x-throttle-tags": btoa(PLANTED) } });
    expect(echoesIn((await server.run("requests", "--json")).stdout, PLANTED)).not.toEqual([]);
    const logs = (await files()).filter(([name]) => wal.test(name));
    expect(holding(logs, PLANTED)).not.toEqual([]);
  },
);
