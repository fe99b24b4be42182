import { readFileSync, statSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { temporaryFile } from "../../../fixtures/support/temporary.ts";
import { migrate, openSqlite } from "./index.ts";

const FIRST = ["CREATE TABLE t (n BIGINT PRIMARY KEY)"];
const insert = (n) => ({ sql: "INSERT INTO t (n) VALUES (?)", parameters: [n] });

function open(path = temporaryFile("test.db")) {
  const store = openSqlite(path);
  onTestFinished(() => store.close());
  return store;
}

test("commits are fully synced, to a file that only its owner can read", async () => {
  const store = open(temporaryFile("new/folder/test.db"));
  expect(await store.query({ sql: "PRAGMA synchronous" })).toEqual([{ synchronous: 2n }]);
  expect(await store.query({ sql: "PRAGMA journal_mode" })).toEqual([{ journal_mode: "wal" }]);
  expect(statSync(store.location).mode & 0o777).toBe(0o600);
});

test("integers past 2^53 come back exactly", async () => {
  expect(await open().query({ sql: "SELECT ? AS n", parameters: [2n ** 62n + 1n] })).toEqual([{ n: 2n ** 62n + 1n }]);
});

test("a transaction that fails leaves nothing, whether SQL or the caller failed", async () => {
  const store = open();
  await migrate(store, "test", [FIRST]);
  await expect(store.transaction((tx) => [1, 1].map((n) => tx.write(insert(n))))).rejects.toThrow("UNIQUE");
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
  const path = temporaryFile("test.db");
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
  const store = open();
  await migrate(store, "test", [FIRST]);
  await store.transaction((tx) => tx.write(insert(1)));
  await migrate(store, "test", [FIRST, ["ALTER TABLE t ADD COLUMN note TEXT"]]);
  await expect(migrate(store, "test", [FIRST])).rejects.toThrow(/format 2.*up to 1. Upgrade/);
  expect(await store.query({ sql: "SELECT * FROM t" })).toEqual([{ n: 1n, note: null }]);
});

test("a file that is not a database is named and left as it was", async () => {
  const path = temporaryFile("notes.txt", "These are somebody's notes.");
  await expect(migrate(open(path), "test", [FIRST])).rejects.toThrow(/notes.txt: file is not a database. Name a/);
  expect(readFileSync(path, "utf8")).toBe("These are somebody's notes.");
});
