import { randomBytes } from "node:crypto";
import { appendFileSync, chmodSync, existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { onEachStore } from "../../../../fixtures/support/databases.ts";
import { temporaryFile } from "../../../../fixtures/support/temporary.ts";
import { openVault, VALUE } from "../test-support/open-vault.ts";

const key = (encoding = "base64") => randomBytes(32).toString(encoding);

onEachStore((database) => {
  test("first uses that race agree on one owner-only key", async () => {
    const [location, keyFile] = [await database(), temporaryFile("vault.key")];
    const racers = await Promise.all([1, 2, 3].map(() => openVault(location, { keyFile })));
    await Promise.all(racers.map(({ set }, index) => set(`s${index}`)));
    const { read } = await openVault(location, { keyFile });
    expect([await read("s0"), await read("s1"), await read("s2")]).toEqual([VALUE, VALUE, VALUE]);
    expect([statSync(keyFile).mode & 0o777, readdirSync(dirname(keyFile))]).toEqual([0o600, ["vault.key"]]);
  });

  test("a missing key and a wrong one are told apart, and no key is made for a vault that has secrets", async () => {
    const location = await database();
    await (await openVault(location)).set("a");
    const bare = await openVault(location);
    await expect(bare.set("b")).rejects.toThrow(/has secrets, and its master key \w+ is not here/);
    expect(existsSync(bare.keyFile)).toBe(false);
    const wrong = await openVault(location, { env: { THROTTLE_VAULT_KEY: key() } });
    await expect(wrong.read("a")).rejects.toThrow(/Wrong master key.*not in THROTTLE_VAULT_KEY/);
    await bare.vault.secrets.delete("operator", "a");
    await bare.set("b");
    expect(await bare.read("b")).toBe(VALUE);
  });

  test("secrets that are written while the master key rotates all open afterwards", async () => {
    const [location, keyFile] = [await database(), temporaryFile("vault.key")];
    const [writer, rotator] = [await openVault(location, { keyFile }), await openVault(location, { keyFile })];
    await writer.set("first");
    const names = Array.from({ length: 12 }, (_, index) => `s${index}`);
    const rotate = () => rotator.vault.master.rotate("operator");
    await Promise.all([rotate().then(rotate), rotate(), ...names.map((name) => writer.set(name))]);
    const { read } = await openVault(location, { keyFile });
    expect(new Set(await Promise.all(names.map(read)))).toEqual(new Set([VALUE]));
  });
});

test("the master key goes from a file to a variable, a passphrase, a command and a file again", async () => {
  const location = temporaryFile("ledger.db");
  let env = { THROTTLE_VAULT_KEY_FILE: temporaryFile("first.key") };
  await (await openVault(location, { env })).set("a");
  for (const [suffix, text] of [
    ["KEY", key("hex")],
    ["PASSPHRASE", "seven green lamps hum"],
    ["KEY_COMMAND", `echo ${key()}`],
    ["KEY_FILE", temporaryFile("last.key")],
  ]) {
    await (await openVault(location, { env: { ...env, [`THROTTLE_VAULT_NEW_${suffix}`]: text } })).vault.master.rotate(
      "operator",
    );
    await expect((await openVault(location, { env })).read("a")).rejects.toMatchObject({ kind: "wrong-key" });
    env = { [`THROTTLE_VAULT_${suffix}`]: text };
    expect(await (await openVault(location, { env })).read("a")).toBe(VALUE);
  }
});

test("rotating one database's key leaves another that shares the file readable, even after a torn write", async () => {
  const [location, keyFile] = [temporaryFile("ledger.db"), temporaryFile("vault.key")];
  await (await openVault(location, { keyFile })).set("a");
  const other = await openVault(":memory:", { keyFile });
  await other.set("a");
  appendFileSync(keyFile, key().slice(0, 20));
  await other.vault.master.rotate("operator");
  expect([await other.read("a"), await (await openVault(location, { keyFile })).read("a")]).toEqual([VALUE, VALUE]);
});

test("a damaged record stops the master's rotation before anything changes", async () => {
  const { vault, store, set, read } = await openVault(":memory:");
  await set("a");
  await set("b");
  await store.query({ sql: "UPDATE vault_secrets SET sealed_key = 'x' WHERE name = 'b'" });
  await expect(vault.master.rotate("operator")).rejects.toThrow(/data key of b is damaged/);
  expect(await read("a")).toBe(VALUE);
});

test.each([
  [key(), 0o640, /open to other users.*chmod 600/],
  ["notes", 0o600, /exists and holds no key/],
  [`# Throttle master keys, format 2.\n${key()}`, 0o600, /format 2.*Upgrade/],
])("a key file that cannot be trusted is refused (%#)", async (text, mode, message) => {
  const { set, keyFile } = await openVault(":memory:");
  writeFileSync(keyFile, text);
  chmodSync(keyFile, mode);
  await expect(set("a")).rejects.toThrow(message);
});

test.each([
  [{ THROTTLE_VAULT_KEY: "planted" }, /must give 32 random bytes/],
  [{ THROTTLE_VAULT_PASSPHRASE: "planted" }, /at least 12 characters/],
  [{ THROTTLE_VAULT_KEY_COMMAND: "echo planted; echo planted >&2; exit 3" }, /failed \(exit code 3\)/],
  [{ THROTTLE_VAULT_KEY_COMMAND: "head -c 32 /dev/urandom | base64" }, /must fetch a stored key/],
  [{ THROTTLE_VAULT_KEY: key(), THROTTLE_VAULT_PASSPHRASE: "planted" }, /rule each other out/],
])("a bad source is refused without being repeated (%#)", async (env, message) => {
  const error = await openVault(":memory:", { env })
    .then(({ set }) => set("a"))
    .catch((error) => error);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain("planted");
});

test("rotating to the key in use is refused", async () => {
  const { vault, set } = await openVault(":memory:", { env: { THROTTLE_VAULT_KEY: key() } });
  await set("a");
  await expect(vault.master.rotate("operator")).rejects.toThrow(/already sealed with the key from THROTTLE_VAULT_KEY/);
});
