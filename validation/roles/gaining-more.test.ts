import { expect, test } from "vitest";
import { ask } from "../../fixtures/support/any-protocol.ts";
import { onEachStore } from "../../fixtures/support/databases.ts";
import { chat } from "../../fixtures/wires/index.ts";
import { PROCESS } from "./test-support/table.ts";
import { teamServer } from "./test-support/team-server.ts";

const team = "red";

onEachStore((newDatabase) => {
  async function start() {
    const server = await teamServer(await newDatabase());
    const status = async (...request) => (await server.api(...request)).status;
    const call = async (key, more) => (await ask(server.gateway.url, chat, { key, ...more })).status;
    return { ...server, status, call };
  }

  test("a key that a member makes has no more than the one that made it, and ends with it", async () => {
    const { ok, status, call } = await start();
    const given = await ok("admin", "key.create", { person: "mia", budget: "$0/day", models: ["m"], expires: "1h" });
    const refused = [{ role: "admin" }, { models: ["*"] }, { expires: "2h" }, { person: "pat" }, { team: "server" }];
    for (const wider of refused) expect(await status(given.key, "key.create", wider), JSON.stringify(wider)).toBe(403);
    expect(await status(given.key, "key.create", { machine: "bot", approver: true })).toBe(403);

    const own = await ok(given.key, "key.create", { machine: "ci", budget: "$100/day" });
    expect(own).toMatchObject({ person: "mia", approver: false, models: ["m"], expiresAt: given.expiresAt });
    expect(await call(own.key)).toBe(402);
    expect(await call(own.key, { headers: { "x-throttle-budget": "team:red" } })).toBe(403);
    await ok("admin", "key.revoke", { id: given.id });
    await expect.poll(() => status(own.key, "key.list")).toBe(401);
  });

  test("a key that a member makes has no use of their secrets or leases", async () => {
    const { ok, status } = await start();
    const [name, value] = ["mine", "a-stored-value"];
    await ok("member", "vault.set", { name, value });
    const { id } = await ok("member", "vault.lease", { name, ...PROCESS });
    const { key } = await ok("member", "key.create", { machine: "ci", budget: "$1" });
    for (const [operation, input] of [
      ["vault.lease", { name, ...PROCESS }],
      ["vault.end-lease", { id }],
      ["vault.set", { name: "other", value }],
      ["vault.rotate", { name, value }],
      ["vault.delete", { name }],
      ["vault.audit", {}],
    ])
      expect(await status(key, operation, input), operation).toBe(403);
  });

  test("nobody raises their own role, and a key that an admin has seen does not rise with its holder", async () => {
    const { ok, status } = await start();
    expect(await status("member", "team.role", { team, person: "mia", role: "admin" })).toBe(403);
    expect(await status("admin", "team.role", { team, person: "adam", role: "owner" })).toBe(403);
    expect(await status("admin", "key.create", { role: "owner" })).toBe(403);
    expect(
      await status("admin", "key.create-many", { keys: [{ person: "new" }, { person: "new", role: "owner" }] }),
    ).toBe(403);

    const seen = await ok("admin", "key.create", { person: "pat" });
    await ok("owner", "team.role", { team, person: "pat", role: "owner" });
    expect(await status(seen.key, "team.role", { team, person: "adam", role: "owner" })).toBe(403);
    expect(await status(seen.key, "team.set", { team, dailyBudget: "none" })).toBe(403);
    const next = await ok(seen.key, "key.create", {});
    expect(await status(next.key, "team.role", { team, person: "adam", role: "owner" })).toBe(403);
  });

  test("an admin of the server owns every other team, and cannot come to own the server", async () => {
    const { ok, status } = await start();
    const { key } = await ok("serverOwner", "key.create", { team: "server", person: "ada", role: "admin" });
    const reds = await ok(key, "key.create", { team, person: "ada", role: "owner" });
    for (const who of [key, reds.key]) {
      expect(await status(who, "team.role", { team: "server", person: "ada", role: "owner" })).toBe(403);
      expect(await status(who, "key.create", { team: "server", person: "sam" })).toBe(403);
      expect(await status(who, "team.remove", { team: "server", person: "sam" })).toBe(403);
    }
  });

  test("someone who is demoted or removed can change nothing from that moment", async () => {
    const { ok, status, operator } = await start();
    await operator("vault.set", { name: "reds", scope: "team:red", value: "a-stored-value" });
    await ok("admin", "vault.show", { name: "reds" });
    await ok("owner", "team.role", { team, person: "adam", role: "member" });
    expect(await status("admin", "vault.grant", { name: "reds", to: "person:red:adam" })).toBe(404);
    expect(await status("admin", "team.set", { team, dailyBudget: "none" })).toBe(403);
    await ok("owner", "team.remove", { team, person: "adam" });
    expect(await status("admin", "key.create", {})).toBe(401);
    await ok("owner", "team.role", { team, person: "adam", role: "admin" });
    expect(await status("admin", "key.create", {})).toBe(401);
  });

  test("an approver cannot loosen by lifting a limit, mixing changes, changing a period or waiting", async () => {
    const { ok, status, contents } = await start();
    const { id: key } = await ok("owner", "key.create", { person: "pat", budget: "$10/month" });
    await ok("owner", "team.set", { team, dailyBudget: "$100", concurrency: 4, personBudget: "$20" });
    await ok("owner", "team.set", { team, person: "mia", budget: "$5" });
    const requests = [];
    for (const change of [
      { dailyBudget: "none" },
      { dailyBudget: "$1", concurrency: 5 },
      { key, budget: "$9/day" },
      { key, budget: "none" },
      { person: "mia", budget: "default" },
      { personBudget: "$1", person: "pat", budget: "$20" },
      // It tightens when it is filed, and no longer does when it is judged.
      { dailyBudget: "$50" },
    ])
      requests.push(await ok("approver", "policy.request", change));
    await ok("owner", "team.set", { team, dailyBudget: "$10" });
    const before = await contents();
    for (const { id, change } of requests)
      expect(await status("approver", "policy.approve", { id }), JSON.stringify(change)).toBe(403);
    expect(await contents()).toEqual(before);
  });

  test("a request that was decided cannot be approved again to undo a later cut", async () => {
    const { ok, status } = await start();
    const { id } = await ok("member", "policy.request", { dailyBudget: "$2000" });
    await ok("admin", "policy.approve", { id });
    await ok("owner", "team.set", { team, dailyBudget: "$10" });
    expect(await status("admin", "policy.approve", { id })).toBe(409);
    expect(await ok("member", "team.show", { team })).toMatchObject({ dailyBudgetUsd: "10.00" });
  });

  test("a grant does not follow a machine's name, leave the secret's scope or outlast its revocation", async () => {
    const { ok, status } = await start();
    const name = "reds";
    await ok("admin", "vault.set", { name, value: "a-stored-value" });
    await ok("admin", "vault.grant", { name, to: "machine:red:ci" });
    const namesake = await ok("admin", "key.create", { person: "mia", machine: "ci" });
    expect(await status(namesake.key, "vault.lease", { name, ...PROCESS })).toBe(404);
    expect(await status("admin", "vault.grant", { name, to: "team:blue" })).toBe(400);
    expect(await status("admin", "vault.edit", { name, owner: "person:blue:mia" })).toBe(400);

    const { token } = await ok("machine", "vault.lease", { name, ...PROCESS });
    await ok("admin", "vault.revoke", { name, from: "machine:red:ci" });
    expect(await status("machine", "vault.redeem", { token })).not.toBe(200);
  });

  test("taking a secret's name neither replaces it nor says whose it is", async () => {
    const { ok, api } = await start();
    const stored = await ok("admin", "vault.set", { name: "taken", value: "a-stored-value" });
    const { status, body } = await api("outsider", "vault.set", { name: "taken", value: "another-value" });
    expect([status, body.error.message]).toEqual([409, expect.not.stringMatching(/\bred\b|adam/)]);
    expect(await ok("admin", "vault.show", { name: "taken" })).toEqual(stored);
  });

  test("nobody is given a leaver's name while it has a secret, until an admin hands that over", async () => {
    const { ok, api, status } = await start();
    const [name, person] = ["mias", "mia"];
    await ok("member", "vault.set", { name, value: "a-stored-value" });
    await ok("admin", "team.remove", { team, person });
    for (const [operation, input] of [
      ["key.create", { person }],
      ["key.create-many", { keys: [{ person: "new" }, { person }] }],
      ["team.role", { team, person, role: "member" }],
    ]) {
      const { status, body } = await api("admin", operation, input);
      expect([status, body.error?.message], operation).toEqual([409, expect.stringContaining("vault grant mias")]);
    }
    expect(await status("outsider", "key.create", { team, person })).toBe(403);
    await ok("serverOwner", "key.create", { team: "server", person });
    await ok("admin", "vault.grant", { name, to: "person:red:mia" });
    const { key } = await ok("admin", "key.create", { person });
    const { token } = await ok(key, "vault.lease", { name, ...PROCESS });
    expect(await ok(key, "vault.redeem", { token })).toMatchObject({ value: "a-stored-value" });
  });

  test("a leaver's leases under a team's grant end, and the values that they have are listed", async () => {
    const { ok } = await start();
    for (const name of ["held", "returned", "rotated", "unread"]) {
      await ok("admin", "vault.set", { name, value: "a-stored-value" });
      await ok("admin", "vault.grant", { name, to: "team:red" });
      const { id, token } = await ok("member", "vault.lease", { name, ...PROCESS });
      if (name !== "unread") await ok("member", "vault.redeem", { token });
      if (name === "returned") await ok("member", "vault.end-lease", { id });
    }
    await ok("admin", "vault.rotate", { name: "rotated", value: "another-value" });
    const { id } = await ok("machine", "vault.lease", { name: "held", ...PROCESS });
    const removed = await ok("admin", "team.remove", { team, person: "mia" });
    expect(removed).toMatchObject({ stopped: 3, delivered: ["held", "returned"] });
    expect((await ok("admin", "vault.leases")).leases).toMatchObject([{ id }]);
  });

  test("following a lease has an allowance of its own, which nothing else can use", async () => {
    const limits = { windowMs: 600_000, requests: 3, changingMs: Infinity, open: 16, follows: 4, openFollows: 16 };
    const { ok, api } = await teamServer(await newDatabase(), { limits });
    await ok("admin", "vault.set", { name: "reds", value: "a-stored-value" });
    await ok("admin", "vault.grant", { name: "reds", to: "team:red" });
    const { id } = await ok("machine", "vault.lease", { name: "reds", ...PROCESS });
    const statuses = [];
    for (const name of [
      "follow-lease",
      "follow-lease",
      "follow-lease",
      "leases",
      "end-lease",
      "follow-lease",
      "follow-lease",
    ])
      statuses.push((await api("machine", `vault.${name}`, name === "leases" ? {} : { id })).status);
    expect(statuses).toEqual([200, 200, 200, 200, 429, 200, 429]);
  });
});
