import { copyFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { onEachStore } from "../../../../fixtures/support/databases.ts";
import { temporaryFile } from "../../../../fixtures/support/temporary.ts";
import { openVault, VALUE } from "../test-support/open-vault.ts";

const HOUR_MS = 3_600_000;

onEachStore((database) => {
  /** An operator, and a gateway with its own connection and its own copy of the key. */
  async function twoHosts() {
    const location = await database();
    const admin = await openVault(location);
    await admin.set("a", { scope: "team:a" });
    const keyFile = temporaryFile("vault.key");
    const copyKey = () => copyFileSync(admin.keyFile, keyFile);
    copyKey();
    const { vault, store } = await openVault(location, { keyFile, clock: admin.clock });
    const credentials = vault.credentials();
    const after = (ms) => {
      admin.clock.ms += ms;
      return credentials.get("a");
    };
    const count = async (action) => (await admin.vault.audit()).filter((event) => event.action === action).length;
    return { ...admin, gatewayStore: store, credentials, after, count, copyKey };
  }

  test("calls that arrive together share one lease, and later ones touch no database", async () => {
    const { credentials, gatewayStore, count, vault } = await twoHosts();
    const first = await Promise.all(Array.from({ length: 20 }, () => credentials.get("a")));
    expect([...new Set(first)]).toEqual([{ kind: "leased", value: VALUE, scope: "team:a", version: 1 }]);
    const query = vi.spyOn(gatewayStore, "query");
    expect(credentials.get("a")).toBe(first[0]);
    expect([query.mock.calls.length, await count("lease")]).toEqual([0, 1]);
    await credentials.close();
    expect(await vault.leases.list()).toEqual([]);
  });

  test("under traffic it stays synchronous, and renews its lease before that ends", async () => {
    const { after, vault, count, gatewayStore } = await twoHosts();
    await vault.secrets.edit("operator", "a", { maxLeaseMs: 4_000 });
    await after(0);
    const query = vi.spyOn(gatewayStore, "query");
    for (let call = 1; call <= 9; call++) {
      expect(after(500).value).toBe(VALUE);
      await query.mock.results.at(-1).value;
      await expect.poll(() => count("release")).toBe(call < 6 ? 0 : 1);
      await gatewayStore.query({ sql: "SELECT 1" });
    }
    expect(await count("lease")).toBe(2);
  });

  test("a rotation, a revocation and a new grant each show within a second", async () => {
    const { after, vault, count } = await twoHosts();
    await after(0);
    await vault.secrets.rotate("operator", "a", "next");
    expect(await after(999)).toMatchObject({ value: "next", version: 2 });
    await vault.secrets.revoke("operator", "a", "gateway");
    for (let call = 0; call < 3; call++)
      expect(await after(999)).toMatchObject({ kind: "unavailable", fault: "forbidden" });
    expect(await count("refuse")).toBe(1);
    await vault.secrets.grant("operator", "a", "gateway");
    expect(await after(999)).toMatchObject({ value: "next" });
    await vault.secrets.delete("operator", "a");
    expect(await after(999)).toMatchObject({ kind: "unavailable", fault: "not-found" });
  });

  test("a host that is given the prepared key goes through the master's rotation", async () => {
    const { after, vault, copyKey } = await twoHosts();
    await after(0);
    expect(await vault.master.hostsLeftOut("another host")).toHaveLength(1);
    const { toId } = await vault.master.prepare("operator");
    expect(await vault.master.hostsLeftOut("another host")).toEqual([]);
    copyKey();
    expect(await vault.master.rotate("operator")).toMatchObject({ toId, secrets: 1 });
    expect(await after(999)).toMatchObject({ value: VALUE });
    await vault.secrets.rotate("operator", "a", "next");
    expect(await after(999)).toMatchObject({ value: "next" });
  });

  test("a host without the new key serves until its lease ends, and recovers when it gets the file", async () => {
    const { after, vault, copyKey } = await twoHosts();
    await after(0);
    await vault.master.rotate("operator");
    expect([await after(999), await after(7 * HOUR_MS)]).toMatchObject([{ value: VALUE }, { value: VALUE }]);
    expect(await after(HOUR_MS)).toMatchObject({ kind: "unavailable", fault: "wrong-key" });
    copyKey();
    expect(await after(1_000)).toMatchObject({ value: VALUE });
  });

  test("memory is not trusted for a second while the database is away", async () => {
    const { after, gatewayStore } = await twoHosts();
    await after(0);
    const query = vi.spyOn(gatewayStore, "query").mockRejectedValue(new Error("it is away"));
    expect(after(500).value).toBe(VALUE);
    expect(await after(499)).toEqual({ kind: "unavailable", fault: "database", reason: "it is away" });
    query.mockRestore();
    expect(await after(1)).toMatchObject({ value: VALUE });
  });
});
