import { expect, test } from "vitest";
import { onEachStore } from "../../../fixtures/support/databases.ts";
import { openVault, VALUE } from "./test-support/open-vault.ts";

onEachStore((database) => {
  test("a secret that is set serves a gateway, until it is revoked", async () => {
    const { vault, set, clock } = await openVault(await database());
    await set("openai");
    const credentials = vault.credentials();
    expect(await credentials.get("openai")).toMatchObject({ value: VALUE, scope: "server" });
    await vault.master.rotate("operator");
    await vault.secrets.edit("operator", "openai", { maxLeaseMs: 60_000 });
    expect(await vault.audit({ within: "team:a" })).toEqual([]);
    expect(await vault.leases.list({ holder: "gateway" })).toHaveLength(1);
    expect(await vault.secrets.revoke("operator", "openai", "gateway")).toMatchObject({ stopped: 1 });
    clock.ms += 1_000;
    expect(await credentials.get("openai")).toMatchObject({ kind: "unavailable", fault: "forbidden" });
  });
});
