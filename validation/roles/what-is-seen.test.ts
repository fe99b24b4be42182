import { expect, test } from "vitest";
import { ask } from "../../fixtures/support/any-protocol.ts";
import { onEachStore } from "../../fixtures/support/databases.ts";
import { chat } from "../../fixtures/wires/index.ts";
import { PROCESS } from "./test-support/table.ts";
import { ROLES, teamServer } from "./test-support/team-server.ts";

/** For each role that is answered, the distinct things in the list, in order. */
async function seen({ api }, name, input, itemsOf) {
  const lists = {};
  for (const who of ROLES) {
    const { status, body } = await api(who, name, input);
    if (status === 200) lists[who] = [...new Set(itemsOf(body))].sort().join(" ");
  }
  return lists;
}

onEachStore((newDatabase) => {
  test("lists of keys, teams, people, usage and requests hold only what the caller may see", async () => {
    const server = await teamServer(await newDatabase());
    for (const who of ROLES) await (await ask(server.gateway.url, chat, { key: server.keys[who] })).text();
    for (const who of ["member", "admin", "outsider", "serverMember"])
      await server.ok(who, "policy.request", { concurrency: 5, reason: who });

    const holders = ({ keys }) => keys.map(({ team, person, machine }) => `${team}:${person ?? machine}`);
    const reds = "red:adam red:bot red:ci red:mia red:olga";
    expect(await seen(server, "key.list", {}, holders)).toEqual({
      ...{ member: "red:mia", admin: reds, owner: reds, outsider: "blue:mia", serverMember: "server:olga" },
      serverOwner: `blue:mia ${reds} server:olga server:sam`,
    });
    expect(await seen(server, "team.list", {}, ({ teams }) => teams.map(({ team }) => team))).toEqual({
      ...{ member: "red", admin: "red", owner: "red", outsider: "blue", serverMember: "server" },
      serverOwner: "blue default red server",
    });
    const forManagers = (list) => ({ admin: list, owner: list, serverOwner: list });
    const people = ({ people }) => people.map(({ person }) => person);
    expect(await seen(server, "team.show", { team: "red" }, people)).toEqual({
      member: "mia",
      ...forManagers("adam mia olga pat"),
    });
    const users = ({ callers }) => callers.map(({ person, machine }) => person ?? machine);
    await expect
      .poll(() => seen(server, "team.usage", { team: "red", days: 2 }, users))
      .toEqual({ member: "mia", ...forManagers("adam bot ci mia olga") });
    const reasons = ({ requests }) => requests.map(({ reason }) => reason);
    expect(await seen(server, "policy.list", { state: "pending" }, reasons)).toEqual({
      ...{ approver: "admin member", member: "member", admin: "admin member", owner: "admin member" },
      ...{ outsider: "outsider", serverMember: "serverMember", serverOwner: "admin member outsider serverMember" },
    });
    expect(JSON.stringify(await server.ok("serverOwner", "key.list"))).not.toContain("thr_");
  });

  test("lists of secrets, leases and events hold only what the caller may see, and never a value", async () => {
    const server = await teamServer(await newDatabase());
    const scopes = {
      all: "server",
      reds: "team:red",
      blues: "team:blue",
      mias: "person:red:mia",
      pats: "person:red:pat",
    };
    for (const [name, scope] of Object.entries(scopes))
      await server.operator("vault.set", { name, scope, value: "the-planted-value" });
    for (const [who, name, to] of [
      ["machine", "reds", "machine:red:ci"],
      ["member", "mias", "person:red:mia"],
      ["outsider", "all", "team:blue"],
    ]) {
      await server.operator("vault.grant", { name, to });
      await server.ok(who, "vault.lease", { name, ...PROCESS });
    }
    const valueless = (itemsOf) => (body) => (JSON.stringify(body).includes("planted") ? ["A VALUE"] : itemsOf(body));
    const listed = (name, itemsOf) => seen(server, name, {}, valueless(itemsOf));
    const nothing = { approver: "", serverMember: "" };
    const [reds, every] = ["mias pats reds", "all blues mias pats reds"];

    expect(await listed("vault.list", ({ secrets }) => secrets.map(({ name }) => name))).toEqual({
      ...{ ...nothing, machine: "reds", member: "mias", admin: reds, owner: reds },
      ...{ outsider: "all blues", serverOwner: every },
    });
    expect(await listed("vault.leases", ({ leases }) => leases.map(({ secret }) => secret))).toEqual({
      ...{ ...nothing, machine: "reds", member: "mias", admin: "mias reds", owner: "mias reds" },
      ...{ outsider: "all", serverOwner: "all mias reds" },
    });
    expect(await listed("vault.audit", ({ events }) => events.flatMap(({ secret }) => secret ?? []))).toEqual({
      ...{ serverMember: "", member: "mias", admin: reds, owner: reds },
      ...{ outsider: "blues", serverOwner: every },
    });
  });

  test("what is another team's is refused in the same words as what does not exist", async () => {
    const { api, ok, made, operator } = await teamServer(await newDatabase());
    const request = await ok("member", "policy.request", { concurrency: 5 });
    await operator("vault.set", { name: "hidden", scope: "team:red", value: "a-stored-value" });
    const keyIds = [made.member.id, "0123456789abcdef"];
    const names = ["hidden", "absent"];
    for (const [name, field, [hidden, absent], rest] of [
      ["key.revoke", "id", keyIds],
      ["key.list", "team", ["red", "green"]],
      ["team.show", "team", ["red", "green"]],
      ["team.set", "key", keyIds, { team: "blue", budget: "$1/day" }],
      ["policy.request", "key", keyIds, { budget: "$1/day" }],
      ["policy.approve", "id", [request.id, 987]],
      ["vault.show", "name", names],
      ["vault.grant", "name", names, { to: "team:blue" }],
      ["vault.lease", "name", names, PROCESS],
      ["vault.lease", "name", names, { ...PROCESS, seconds: 999_999 }],
      ["vault.leases", "name", names],
      ["vault.audit", "name", names],
    ]) {
      const answer = async (value) =>
        JSON.stringify(await api("outsider", name, { ...rest, [field]: value })).replace(
          new RegExp(`\\b${value}\\b`, "g"),
          "X",
        );
      expect.soft(await answer(hidden), name).toBe(await answer(absent));
    }
  });
});
