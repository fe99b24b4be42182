import { expect, test } from "vitest";
import { onEachServer, refusal } from "../test-support/open-server.ts";
import { hashOf } from "./key-text.ts";

onEachServer((open) => {
  test("a key is shown once, stored hashed, and told apart when expired or revoked", async () => {
    const { operator, identify, store, clock } = await open();
    const made = await operator("key.create", {
      person: "ana",
      machine: "laptop",
      budget: "$5/day",
      expires: "1h",
      lane: "ci",
    });
    expect(await identify(made)).toMatchObject({
      caller: { key: made.id, person: "ana", machine: "laptop", team: "default" },
      budget: `key:${made.id}`,
      also: ["team:default"],
      scope: { id: `key:${made.id}` },
      lane: "ci",
    });
    const [row] = await store.query({ sql: "SELECT * FROM access_keys" });
    expect(row.hash).toBe(hashOf(made.key));
    expect(Object.values(row).join() + JSON.stringify(await operator("key.list"))).not.toContain(made.key.slice(4, 36));
    clock.ms += 3_599_999;
    expect((await identify(made)).kind).toBe("known");
    clock.ms += 1;
    expect((await identify(made)).kind).toBe("expired");
    await operator("key.revoke", { id: made.id });
    expect((await identify(made)).kind).toBe("revoked");
  });

  test("many keys are made all or none, and listed in pages, newest first", async () => {
    const { operator } = await open();
    const keys = Array.from({ length: 5 }, (_, index) => ({ machine: `m${index}`, budget: "$1" }));
    await expect(operator("key.create-many", { keys: [...keys, {}] })).rejects.toMatchObject(
      refusal("invalid", "--person"),
    );
    const made = await operator("key.create-many", { keys });
    await operator("key.revoke", { id: made.keys[1].id });
    const first = await operator("key.list", { limit: 3 });
    const second = await operator("key.list", { limit: 2, after: first.next });
    expect([...first.keys, ...second.keys].map(({ machine }) => machine)).toEqual(["m4", "m3", "m2", "m1", "m0"]);
    expect(second.next).toBeNull();
    expect((await operator("key.list", { state: "revoked" })).keys).toMatchObject([{ machine: "m1" }]);
    expect((await operator("key.list", { state: "active" })).keys).toHaveLength(4);
  });

  test("a member's own key is no wider, longer-lived or better funded than its maker", async () => {
    const { holder, operator, fits, identify } = await open();
    const ana = await holder({ person: "ana", budget: "$1/day", models: ["gpt-*"], expires: "2d" });
    for (const wider of [
      { models: ["*"] },
      { expires: "3d" },
      { person: "bob" },
      { role: "admin" },
      { team: "server" },
    ]) {
      await expect(ana("key.create", wider)).rejects.toMatchObject(refusal("forbidden"));
    }
    expect(await ana("key.create", { machine: "ci" })).toMatchObject({
      person: "ana",
      models: ["gpt-*"],
      expiresAt: "2027-03-12T12:00:00.000Z",
    });
    const child = await holder({ budget: "$100/day", models: ["gpt-5*"] }, ana);
    const grandchild = await holder({}, child);
    expect([await fits(grandchild, "0.60"), await fits(ana, "0.41"), await fits(child, "0.40")]).toEqual([
      true,
      false,
      true,
    ]);
    expect((await operator("key.revoke", { id: ana.id })).alsoRevoked).toHaveLength(3);
    expect((await identify(grandchild)).kind).toBe("revoked");
    await expect(child("key.create")).rejects.toMatchObject(refusal("forbidden", "revoked"));
  });

  test("an admin gains nothing by making or revoking keys", async () => {
    const { holder, operator, identify } = await open();
    const owner = await holder({ person: "olga", role: "owner" });
    const admin = await holder({ person: "adam", role: "admin" });
    await holder({ person: "root", role: "owner", team: "server" });
    for (const spec of [
      { person: "olga" },
      { person: "eve", role: "owner" },
      { person: "adam", role: "owner" },
      { team: "server" },
    ]) {
      await expect(admin("key.create", spec)).rejects.toMatchObject(refusal("forbidden"));
    }
    await expect(admin("key.revoke", { id: owner.id })).rejects.toMatchObject(refusal("forbidden"));
    const namesake = await holder({ person: "root" }, admin);
    await expect(namesake("key.list", { team: "server" })).rejects.toMatchObject(refusal("forbidden"));
    await operator("key.create", { person: "root", role: "owner" });
    expect((await identify(namesake)).actor.role).toBe("member");
  });

  test("a key that another person made does not rise with its holder, or revoke their higher keys", async () => {
    const { holder, operator, identify } = await open();
    const olga = await holder({ person: "olga", role: "owner" });
    const asMember = await holder({ person: "ana" }, await holder({ person: "bob", role: "admin" }));
    const asAdmin = await holder({ person: "ana", role: "admin" }, olga);
    const promote = () => olga("team.role", { team: "default", person: "ana", role: "owner" });
    expect((await promote()).needsNewKey).toBe(true);
    const asOwner = await holder({ person: "ana" }, olga);
    expect((await promote()).needsNewKey).toBe(false);
    const roles = await Promise.all([asMember, asAdmin, asOwner].map(async (key) => (await identify(key)).actor.role));
    expect(roles).toEqual(["member", "admin", "owner"]);
    for (const [low, { id }] of [
      [asMember, asAdmin],
      [asMember, asOwner],
      [asAdmin, asOwner],
    ]) {
      await expect(low("key.revoke", { id })).rejects.toMatchObject(refusal("forbidden"));
    }
    expect((await asAdmin("key.revoke", { id: asMember.id })).state).toBe("revoked");
    await operator("key.revoke", { id: asOwner.id });
    expect((await promote()).needsNewKey).toBe(true);
  });

  test("a member's own key stays a member's, and revokes only itself and what it made", async () => {
    const { holder, operator, identify } = await open();
    const ana = await holder({ person: "ana" });
    const [ci, sibling] = [await holder({ machine: "ci", budget: "$1" }, ana), await holder({}, ana)];
    const grandchild = await holder({}, await holder({}, ci));
    for (const { id } of [ana, sibling]) {
      await expect(ci("key.revoke", { id })).rejects.toMatchObject(refusal("forbidden", "only itself"));
    }
    expect((await operator("team.role", { team: "default", person: "ana", role: "admin" })).needsNewKey).toBe(false);
    expect([(await identify(ana)).actor.role, (await identify(ci)).actor.role]).toEqual(["admin", "member"]);
    for (const { id } of [grandchild, ci]) expect((await ci("key.revoke", { id })).state).toBe("revoked");
  });

  test("a member sees and revokes only their own keys, and a machine none", async () => {
    const { holder } = await open();
    const [ana, bob, ci] = [
      await holder({ person: "ana" }),
      await holder({ person: "bob" }),
      await holder({ machine: "ci" }),
    ];
    expect((await ana("key.list")).keys.map(({ id }) => id)).toEqual([ana.id]);
    await expect(ana("key.list", { person: "bob" })).rejects.toMatchObject(refusal("forbidden"));
    await expect(ana("key.revoke", { id: bob.id })).rejects.toMatchObject(refusal("not-found"));
    for (const name of ["key.list", "key.create"]) await expect(ci(name)).rejects.toMatchObject(refusal("forbidden"));
    expect((await ana("key.revoke", { id: ana.id })).state).toBe("revoked");
  });

  test("a team's admin can name only a stored budget that the team was given, or one under it", async () => {
    const { holder, operator, ledger } = await open();
    for (const written of [{ id: "ours" }, { id: "part", parent: "ours" }, { id: "theirs" }])
      await ledger.budgets.define({ ...written, amount: 5 });
    const admin = await holder({ person: "adam", role: "admin", budget: "ours" });
    const member = await holder({ person: "ana", budget: "part" }, admin);
    for (const budget of ["theirs", "missing", "ceiling"]) {
      await expect(admin("key.create", { machine: "ci", budget })).rejects.toMatchObject(refusal("forbidden"));
    }
    await expect(member("key.create", { budget: "ours" })).rejects.toMatchObject(refusal("forbidden"));
    await expect(operator("key.create", { machine: "ci", budget: "unbudgeted" })).rejects.toMatchObject(
      refusal("not-found"),
    );
  });

  test("a key that is pasted into another field is neither stored nor echoed", async () => {
    const { operator } = await open();
    const { key } = await operator("key.create", { person: "ana" });
    for (const field of ["person", "lane", "budget", "expires", key]) {
      const error = await operator("key.create", { machine: "ci", [field]: key }).catch((thrown) => thrown);
      expect(error.kind).toBe("invalid");
      expect(error.message).not.toContain(key.slice(4, 36));
    }
  });
});
