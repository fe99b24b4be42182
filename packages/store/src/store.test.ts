import { readFileSync, statSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { onEachStore, onPostgres } from "../../../fixtures/support/databases.ts";
import { temporaryFile } from "../../../fixtures/support/temporary.ts";
import { migrate, openStore } from "./index.ts";

const FIRST = ["CREATE TABLE t (n BIGINT PRIMARY KEY)"];
const insert = (n) => ({ sql: "INSERT INTO t (n) VALUES (?)", parameters: [n] });

function open(path, options) {
  const store = openStore(path, options);
  onTestFinished(() => store.close());
  return store;
}

test("commits are fully synced, to a file that only its owner can read", async () => {
  const store = open(temporaryFile("new/folder/test.db"));
  expect(await store.query({ sql: "PRAGMA synchronous" })).toEqual([{ synchronous: 2n }]);
  expect(await store.query({ sql: "PRAGMA journal_mode" })).toEqual([{ journal_mode: "wal" }]);
  expect(statSync(store.location).mode & 0o777).toBe(0o600);
});

onEachStore((newDatabase) => {
  test("integers past 2^53 come back exactly", async () => {
    expect(
      await open(await newDatabase()).query({ sql: "SELECT CAST(? AS BIGINT) AS n", parameters: [2n ** 62n + 1n] }),
    ).toEqual([{ n: 2n ** 62n + 1n }]);
  });

  test("a transaction that fails leaves nothing, whether SQL or the caller failed", async () => {
    const store = open(await newDatabase());
    await migrate(store, "test", [FIRST]);
    await expect(store.transaction((tx) => [1, 1].map((n) => tx.write(insert(n))))).rejects.toMatchObject({
      conflict: true,
    });
    const thrower = async (tx) => {
      tx.write(insert(2));
      await tx.read({ sql: "SELECT 1" });
      throw new Error("changed my mind");
    };
    await expect(store.transaction(thrower)).rejects.toThrow("changed my mind");
    await store.transaction((tx) => tx.write(insert(3)));
    expect(await store.query({ sql: "SELECT n FROM t" })).toEqual([{ n: 3n }]);
  });

  test("connections that create, migrate and update one file together lose nothing", async () => {
    const path = await newDatabase();
    const stores = Array.from({ length: 4 }, () => open(path));
    const next = async (tx) => {
      const [[{ total }]] = await tx.read({ sql: "SELECT COUNT(*) AS total FROM t" });
      tx.write(insert(total));
    };
    await Promise.all(stores.map((store) => migrate(store, "test", [FIRST])));
    await Promise.all(stores.flatMap((store) => Array.from({ length: 10 }, () => store.transaction(next))));
    expect(await stores[0].query({ sql: "SELECT MAX(n) AS n FROM t" })).toEqual([{ n: 39n }]);
  });

  test("only the migrations that are due run, and a newer format is refused", async () => {
    const store = open(await newDatabase());
    await migrate(store, "test", [FIRST]);
    await store.transaction((tx) => tx.write(insert(1)));
    await migrate(store, "test", [FIRST, ["ALTER TABLE t ADD COLUMN note TEXT"]]);
    await expect(migrate(store, "test", [FIRST])).rejects.toThrow(/format 2.*up to 1. Upgrade/);
    expect(await store.query({ sql: "SELECT * FROM t" })).toEqual([{ n: 1n, note: null }]);
  });

  test("rows go in by the table and come out by a list, and text stays text", async () => {
    const store = open(await newDatabase());
    await migrate(store, "test", [["CREATE TABLE w (word TEXT, n BIGINT)"]]);
    const words = ["", "NULL", "?", "a'b\"c\\d", "{x,y}", "模型"];
    const into = { name: "w", columns: { word: "text", n: "integer" } };
    await store.transaction((tx) => tx.write({ into, values: [...words.flatMap((word, n) => [word, n]), null, null] }));
    const rows = await store.query({ sql: "SELECT word FROM w WHERE word IN (?) ORDER BY n", parameters: [words] });
    expect(rows.map(({ word }) => word)).toEqual(words);
  });

  test("a value that cannot be stored fails its whole transaction", async () => {
    const store = open(await newDatabase());
    await migrate(store, "test", [FIRST]);
    const into = { name: "t", columns: { n: "integer" } };
    await expect(
      store.transaction((tx) => [insert(1), { into, values: [{ a: 1n }] }].forEach(tx.write)),
    ).rejects.toThrow();
    expect(await store.query({ sql: "SELECT n FROM t" })).toEqual([]);
  });

  test("a read-only store cannot write", async () => {
    const database = await newDatabase();
    await migrate(open(database), "test", [FIRST]);
    await expect(open(database, { readOnly: true }).transaction((tx) => tx.write(insert(1)))).rejects.toThrow(
      /read.?only/,
    );
  });
});

test("a file that is not a database is named and left as it was", async () => {
  const path = temporaryFile("notes.txt", "These are somebody's notes.");
  await expect(migrate(open(path), "test", [FIRST])).rejects.toThrow(/notes.txt: file is not a database. Name a/);
  expect(readFileSync(path, "utf8")).toBe("These are somebody's notes.");
});

onPostgres((newDatabase) => {
  test("commits wait for the disk even where the server's default does not", async () => {
    const store = open(`${await newDatabase()}?options=-csynchronous_commit%3Doff`);
    const [rows] = await store.transaction((tx) => tx.read({ sql: "SHOW synchronous_commit" }));
    expect(rows).toEqual([{ synchronous_commit: "on" }]);
  });

  test("a database that could not hold every name is refused", async () => {
    const store = open(await newDatabase("ENCODING LATIN1 LOCALE 'C' TEMPLATE template0"));
    await expect(migrate(store, "test", [FIRST])).rejects.toThrow("createdb -E UTF8");
  });

  test("a connection that the server ends is replaced", async () => {
    const store = open(await newDatabase());
    await expect(store.query({ sql: "SELECT pg_terminate_backend(pg_backend_pid())" })).rejects.toThrow(
      "Cannot use the database",
    );
    expect(await store.query({ sql: "SELECT 1 AS n" })).toEqual([{ n: 1n }]);
  });

  test("a failure names its cure, and never the password", async () => {
    const url = Object.assign(new URL(await newDatabase()), { password: "CANARY", pathname: "missing" });
    const { message } = await open(url.href)
      .query({ sql: "SELECT 1" })
      .catch((error) => error);
    expect(message).toMatch(/^Cannot use the database postgres:..[\d.:]+.missing: .* Create it/);
    expect(message).not.toContain("CANARY");
  });
});

test.each([
  "postgres://u:CANARY/x@host/db",
  "postgres://u:123#CANARY@host/db",
  "postgresql+psycopg://u:CANARY@host/db",
  "host=h password=CANARY",
  '"postgres://u:CANARY@host/db"',
])("%s is refused without being repeated", (location) => {
  expect(() => openStore(location)).toThrow(/^(?!.*CANARY).*URL/);
});
