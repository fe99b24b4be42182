import { expect, test } from "vitest";
import { onEachStore } from "../../../../fixtures/support/databases.ts";
import { OPERATOR, openVault, request, VALUE } from "../test-support/open-vault.ts";

const HOUR_MS = 3_600_000;
const ANA = { party: "person:a:ana", key: "k1" };

onEachStore((database) => {
  test("a lease lasts eight hours or the provider's limit, and a millisecond more is refused", async () => {
    const { vault, set, clock } = await openVault(await database());
    for (const [name, maxLeaseMs, longest] of [
      ["a", null, 8],
      ["b", HOUR_MS, 1],
      ["c", 24 * HOUR_MS, 8],
    ]) {
      await set(name, { maxLeaseMs });
      const issue = (durationMs) => vault.leases.issue(OPERATOR, request(name, { durationMs }));
      expect((await issue()).lease.expiresMs).toBe(clock.ms + longest * HOUR_MS);
      await issue(longest * HOUR_MS);
      await expect(issue(longest * HOUR_MS + 1)).rejects.toThrow(`at most ${longest}h`);
    }
    await vault.secrets.edit("operator", "a", { maxLeaseMs: 60_000 });
    expect((await vault.leases.list({ secret: "a" })).map(({ expiresMs }) => expiresMs - clock.ms)).toEqual([
      60_000, 60_000,
    ]);
  });

  test("a token gives the value once, in time, to the key that asked", async () => {
    const { vault, set, clock } = await openVault(await database());
    await set("a", { grants: ["team:a"] });
    const { token } = await vault.leases.issue(ANA, request("a"));
    for (const other of [{ ...ANA, key: "k2" }, { ...ANA, party: "person:a:bo" }, OPERATOR])
      await expect(vault.leases.redeem(other, token)).rejects.toThrow(/Only the key that asked/);
    const raced = await Promise.allSettled([1, 2, 3].map(() => vault.leases.redeem(ANA, token)));
    expect(raced.flatMap(({ value }) => value?.value ?? [])).toEqual([VALUE]);
    await expect(vault.leases.redeem(ANA, `${token}x`)).rejects.toThrow(/No lease of this key/);
    const late = await vault.leases.issue(ANA, request("a", { durationMs: 1_000 }));
    clock.ms += 1_000;
    await expect(vault.leases.redeem(ANA, late.token)).rejects.toThrow(/has expired/);
  });

  test("asking with no grant is refused, and is on record", async () => {
    const { vault, set } = await openVault(await database());
    await set("a", { owner: ANA.party, grants: ["person:b:ana", "machine:a:ana"] });
    await expect(vault.leases.issue(ANA, request("a"))).rejects.toMatchObject({ kind: "forbidden" });
    expect(await vault.audit({ limit: 1 })).toMatchObject([{ actor: ANA.party, action: "refuse", secret: "a" }]);
  });

  test("revoking stops a lease that is not yet redeemed, and lists who has the present value", async () => {
    const { vault, set, read, clock } = await openVault(await database());
    await set("a", { grants: [ANA.party, "operator"] });
    await vault.leases.take(ANA, request("a", { pid: 1 }));
    await vault.secrets.rotate("operator", "a", "next");
    await vault.leases.take(ANA, request("a", { pid: 2, durationMs: 1_000 }));
    clock.ms += 2_000;
    await read("a");
    const { token } = await vault.leases.issue(ANA, request("a", { pid: 3 }));
    expect(await vault.secrets.revoke("operator", "a", ANA.party)).toMatchObject({
      stopped: 2,
      delivered: [{ pid: 2, state: "expired" }],
      remaining: ["operator"],
    });
    await vault.secrets.grant("operator", "a", ANA.party);
    await expect(vault.leases.redeem(ANA, token)).rejects.toThrow(/was revoked/);
    expect(await vault.leases.list()).toMatchObject([{ holder: "operator" }]);
  });

  test("revoking a person's grant lists what they were given under their team's", async () => {
    const { vault, set } = await openVault(await database());
    await set("a", { grants: ["team:a"] });
    for (const asker of [ANA, { party: "person:a:bo" }]) await vault.leases.take(asker, request("a"));
    await vault.secrets.grant("operator", "a", ANA.party);
    expect(await vault.secrets.revoke("operator", "a", ANA.party)).toMatchObject({
      stopped: 0,
      delivered: [{ holder: ANA.party, grantedTo: "team:a" }],
    });
  });
});
