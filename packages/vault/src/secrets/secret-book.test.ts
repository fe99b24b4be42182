import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { onEachStore } from "../../../../fixtures/support/databases.ts";
import { serves, Vault } from "../index.ts";
import { openVault, request, VALUE } from "../test-support/open-vault.ts";

const DAY_MS = 86_400_000;

onEachStore((database) => {
  test("no table, file, listing or event holds a value or a token", async () => {
    const location = await database();
    const { vault, store, set } = await openVault(location);
    await set("a", { value: "first" });
    await vault.secrets.rotate("operator", "a", VALUE);
    const { token } = await vault.leases.issue({ party: "operator" }, request("a"));
    expect((await vault.leases.redeem({ party: "operator" }, token)).value).toBe(VALUE);
    const tables = ["master", "secrets", "grants", "leases", "audit"].map((name) =>
      store.query({ sql: `SELECT * FROM vault_${name}` }),
    );
    const shown = await Promise.all([...tables, vault.secrets.list(), vault.leases.list(), vault.audit()]);
    const files = [location, `${location}-wal`].filter(existsSync).map((path) => readFileSync(path, "latin1"));
    const everything = JSON.stringify(shown, (_, value) => (typeof value === "bigint" ? 0 : value)) + files.join();
    for (const form of [token, ...["utf8", "base64", "base64url", "hex"].map((to) => Buffer.from(VALUE).toString(to))])
      expect(everything).not.toContain(form);
  });

  test("a changed field and swapped records each fail with their own message", async () => {
    const { store, set, read } = await openVault(await database());
    const flipped = (
      column,
    ) => `${column} = substr(${column}, 1, length(${column}) - 9) || CASE substr(${column}, length(${column}) - 8, 1)
      WHEN 'a' THEN 'b' ELSE 'a' END || substr(${column}, length(${column}) - 7)`;
    const taken = (column) => `${column} = (SELECT ${column} FROM vault_secrets WHERE name = 'donor')`;
    await set("donor");
    const cases = [
      [flipped("sealed_key"), /sealed data key of s0 is damaged/],
      [flipped("sealed_value"), /sealed value of s1 is damaged/],
      [`${taken("sealed_key")}, ${taken("sealed_value")}`, /data key stored for s2 .* swapped/],
      [taken("sealed_value"), /value stored for s3 .* swapped/],
      ["scope = 'team:a'", /another name, scope or version/],
      ["version = 2", /another name, scope or version/],
    ];
    for (const [index, [change, message]] of cases.entries()) {
      await set(`s${index}`);
      await store.query({ sql: `UPDATE vault_secrets SET ${change} WHERE name = 's${index}'` });
      await expect(read(`s${index}`)).rejects.toThrow(message);
    }
    expect(await read("donor")).toBe(VALUE);
    await store.query({ sql: `UPDATE vault_master SET ${flipped("key_id")}` });
    await expect(read("donor")).rejects.toThrow(/record of its master key is damaged/);
    await store.query({ sql: "DELETE FROM vault_master" });
    await expect(set("another")).rejects.toThrow(/record of its master key is missing/);
  });

  test("rotating moves the due date, and a name that is used again counts on", async () => {
    const { vault, set, read, clock } = await openVault(await database());
    expect(await set("a", { rotateEveryMs: 90 * DAY_MS })).toMatchObject({ version: 1, dueMs: clock.ms + 90 * DAY_MS });
    await expect(set("a")).rejects.toThrow(/already in the vault.*vault rotate a/);
    clock.ms += DAY_MS;
    expect(await vault.secrets.rotate("operator", "a", "next")).toMatchObject({
      version: 2,
      dueMs: clock.ms + 90 * DAY_MS,
    });
    expect(await read("a")).toBe("next");
    expect((await vault.secrets.delete("operator", "a")).delivered).toMatchObject([{ holder: "operator", version: 2 }]);
    await expect(vault.secrets.rotate("operator", "a", "next")).rejects.toThrow(/no secret named a/);
    expect(await set("a", { grants: [] })).toMatchObject({ version: 3, grants: [] });
  });

  test("no grant reaches outside its secret's scope, and one to oneself is marked", async () => {
    const { vault, set } = await openVault(await database());
    await set("team", { scope: "team:a" });
    await set("own", { scope: "person:a:ana" });
    await set("near", { scope: "person:ab:ana" });
    for (const [name, to] of [
      ["team", "team:b"],
      ["team", "person:ab:ana"],
      ["own", "team:a"],
      ["own", "machine:a:ana"],
    ])
      await expect(vault.secrets.grant("operator", name, to)).rejects.toThrow(/cannot be granted/);
    for (const to of ["person:a:ana", "team:a", "person:a:bo"]) await vault.secrets.grant("person:a:ana", "team", to);
    expect((await vault.audit({ limit: 3 })).map(({ action }) => action)).toEqual([
      "grant",
      "self-grant",
      "self-grant",
    ]);
    const secretsIn = async (within) => new Set((await vault.audit({ within })).map(({ secret }) => secret));
    expect([await secretsIn("team:a"), await secretsIn("person:a:ana")]).toEqual([
      new Set(["team", "own"]),
      new Set(["own"]),
    ]);
  });

  test("a vault from a later release is refused", async () => {
    const { store } = await openVault(await database());
    await store.query({ sql: "UPDATE formats SET version = 2 WHERE name = 'vault'" });
    await expect(Vault.open(store, {})).rejects.toThrow(/vault format 2.*Upgrade/);
  });
});

test.each([
  [{ name: "sk-ant-api03-abcdefghijklmnop" }, /must not look like a key/],
  [{ name: "9f86d081884c7d659a2feaa0c55ad015" }, /must not look like a key/],
  [{ name: "a b" }, /up to 64 letters/],
  [{ value: " \n" }, /empty/],
  [{ value: "x".repeat(65_537) }, /at most 64 KiB/],
  [{ value: "a\0b" }, /base64/],
  [{ scope: "machine:a:b" }, /A scope is/],
  [{ maxLeaseMs: 0 }, /between one second/],
])("bad input is refused before any key is made (%#)", async (fields, message) => {
  const { set, keyFile } = await openVault(":memory:");
  await expect(set("a", fields)).rejects.toThrow(message);
  expect(existsSync(keyFile)).toBe(false);
});

test("a secret serves only the calls of its own scope", () => {
  const callers = [undefined, { team: "a" }, { team: "a", person: "ana" }, { team: "b", person: "ana" }];
  expect(["server", "team:a", "person:a:ana"].map((scope) => callers.map((caller) => serves(scope, caller)))).toEqual([
    [true, true, true, true],
    [false, true, true, false],
    [false, false, true, false],
  ]);
});
