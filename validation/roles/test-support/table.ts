// What each role must be answered. It is written from the rules in the manual, and never from what the code does.
// Every row is also tried with no key, and a malformed, an unknown, an expired and a revoked one, which must all get 401.
//
// The columns are red's machine, approver, member, admin and owner, then blue's owner, then server's member and owner.

const key = (spec) => async (server) => ({ id: (await server.operator("key.create", { team: "red", ...spec })).id });

/** Somebody new in red. */
const person =
  (role, more = {}) =>
  async ({ operator, fresh }) => {
    const { team, person } = await operator("team.role", { team: "red", person: fresh(), role });
    return { team, person, ...more };
  };

/** Somebody new in red, with a budget of $10 a day, and a change to it. */
const change = (budget) => async (server) => {
  const whose = await person("member")(server);
  await server.ok("owner", "team.set", { ...whose, budget: "$10" });
  return { ...whose, budget };
};

const pending = (budget) => async (server) => ({
  id: (await server.operator("policy.request", await change(budget)(server))).id,
});
const membersRequest = async ({ ok }) => ({ id: (await ok("member", "policy.request", { dailyBudget: "$9000" })).id });
const ceilingRequest = async ({ ok }) => {
  await ok("serverOwner", "team.set", { team: "server", ceiling: "$500" });
  return { id: (await ok("serverMember", "policy.request", { ceiling: "$900" })).id };
};

const secret =
  (scope, { grant, ...more } = {}) =>
  async ({ operator, fresh }) => {
    const { name } = await operator("vault.set", { name: fresh(), value: "a-stored-value", scope });
    if (grant) await operator("vault.grant", { name, to: grant });
    return { name, ...more };
  };
const newSecret = (scope) => (server) => ({ name: server.fresh(), value: "a-new-value", scope });

export const PROCESS = { purpose: "a test", host: "here", pid: 1 };
const MIA = "person:red:mia";
const membersLease = (field) => async (server) => {
  const lease = await server.ok("member", "vault.lease", await secret("team:red", { grant: MIA, ...PROCESS })(server));
  return { [field]: lease[field] };
};

const red = { team: "red" };
const newKey = (spec) => (server) => ({ ...red, person: server.fresh(), ...spec });
const newValue = { value: "another-value" };

// biome-ignore format: the answers are a grid
export const TABLE = [
  //mac app mem adm own  out s.m s.o
  ["200 200 200 200 200  200 200 200", "api.describe", "", {}],

  ["403 403 200 200 200  403 403 200", "key.create", "for the member", { ...red, person: "mia" }],
  ["403 403 403 200 200  403 403 200", "key.create", "for somebody new", newKey()],
  ["403 403 403 200 200  403 403 200", "key.create", "for an approver", { ...red, machine: "bot2", approver: true }],
  ["403 403 403 403 200  403 403 200", "key.create", "for a new admin", newKey({ role: "admin" })],
  ["403 403 403 403 200  403 403 200", "key.create", "for another admin", person("admin")],
  ["403 403 403 403 200  403 403 200", "key.create", "for the owner", { ...red, person: "olga" }],
  ["403 403 403 403 403  403 403 200", "key.create", "for the server's owner", { team: "server", person: "sam" }],
  ["403 403 403 403 403  403 403 404", "key.create", "in no team", { team: "nowhere", person: "mia" }],
  ["403 403 403 200 200  403 403 200", "key.create-many", "for the member and another", { ...red, keys: [{ person: "mia" }, { person: "pat" }] }],
  ["403 403 403 403 200  403 403 200", "key.create-many", "for the member and the owner", { ...red, keys: [{ person: "mia" }, { person: "olga" }] }],
  ["403 403 200 200 200  403 403 200", "key.list", "of red", red],
  ["403 403 403 200 200  403 403 200", "key.list", "of another member", { ...red, person: "pat" }],
  ["403 403 403 403 403  403 403 404", "key.list", "of no team", { team: "nowhere" }],
  ["403 403 200 200 200  404 404 200", "key.revoke", "the member's", key({ person: "mia" })],
  ["403 403 404 200 200  404 404 200", "key.revoke", "another member's", key({ person: "pat" })],
  ["403 403 404 200 200  404 404 200", "key.revoke", "a machine's", key({ machine: "ci" })],
  ["403 403 404 403 200  404 404 200", "key.revoke", "the owner's", key({ person: "olga" })],
  ["403 403 404 404 404  404 404 404", "key.revoke", "that is nobody's", { id: "0123456789abcdef" }],

  ["403 403 403 403 403  403 403 200", "team.create", "", (server) => ({ team: server.fresh() })],
  ["403 403 403 403 403  403 403 409", "team.create", "that exists", { team: "blue" }],
  ["403 403 200 200 200  200 200 200", "team.list", "", {}],
  ["403 403 200 200 200  403 403 200", "team.show", "red", red],
  ["403 403 403 403 403  403 403 404", "team.show", "no team", { team: "nowhere" }],
  ["403 403 403 200 200  403 403 200", "team.set", "the default model", { ...red, defaultModel: "m" }],
  ["403 403 403 200 200  403 403 200", "team.set", "a lower budget", change("$5")],
  ["403 403 403 200 200  403 403 200", "team.set", "a higher budget", change("$20")],
  ["403 403 403 403 403  403 403 200", "team.set", "the ceiling", { team: "server", ceiling: "$800" }],
  ["403 403 403 200 200  403 403 200", "team.role", "a new member", newKey({ role: "member" })],
  ["403 403 403 403 200  403 403 200", "team.role", "a member up to admin", person("member", { role: "admin" })],
  ["403 403 403 403 200  403 403 200", "team.role", "an owner down to member", person("owner", { role: "member" })],
  ["403 403 403 403 403  403 403 200", "team.role", "a new owner of the server", newKey({ team: "server", role: "owner" })],
  ["403 403 403 200 200  403 403 200", "team.remove", "a member", person("member")],
  ["403 403 403 403 200  403 403 200", "team.remove", "an admin", person("admin")],
  ["403 403 403 404 404  403 403 404", "team.remove", "nobody", { ...red, person: "nobody" }],
  ["403 403 200 200 200  403 403 200", "team.usage", "of red", red],
  ["403 403 403 200 200  403 403 200", "team.usage", "of another member", { ...red, person: "pat" }],

  ["403 200 200 200 200  403 403 200", "policy.request", "about the team", { ...red, concurrency: 50 }],
  ["403 200 403 200 200  403 403 200", "policy.request", "about another member", change("$20")],
  ["403 403 403 403 403  403 200 200", "policy.request", "about the ceiling", { ceiling: "$700" }],
  ["403 200 200 200 200  403 403 200", "policy.list", "of red", red],
  ["403 200 200 200 200  404 404 200", "policy.show", "the member's", membersRequest],
  ["403 200 404 200 200  404 404 200", "policy.show", "another's", pending("$5")],
  ["403 404 404 404 404  404 404 404", "policy.show", "that is nobody's", { id: 999_999 }],
  ["403 200 404 200 200  404 404 200", "policy.approve", "one that tightens", pending("$5")],
  ["403 403 404 200 200  404 404 200", "policy.approve", "one that loosens", pending("$20")],
  ["403 403 403 200 200  404 404 200", "policy.approve", "the member's", async (server) => {
    await server.ok("owner", "team.set", { ...red, dailyBudget: "$1000" });
    return membersRequest(server);
  }],
  ["403 404 404 404 404  404 403 200", "policy.approve", "a higher ceiling", ceilingRequest],
  ["403 403 200 200 200  404 404 200", "policy.reject", "the member's", membersRequest],
  ["403 403 404 200 200  404 404 200", "policy.reject", "another's", pending("$5")],

  ["403 403 403 403 403  403 403 200", "vault.set", "for the server", newSecret("server")],
  ["403 403 403 200 200  403 403 200", "vault.set", "for red", newSecret("team:red")],
  ["403 403 200 200 200  403 403 200", "vault.set", "for the member", newSecret(MIA)],
  ["200 200 200 200 200  200 200 200", "vault.list", "", {}],
  ["404 404 404 404 404  404 404 200", "vault.show", "the server's", secret("server")],
  ["404 404 404 200 200  404 404 200", "vault.show", "red's", secret("team:red")],
  ["200 200 200 200 200  404 404 200", "vault.show", "one granted to red", secret("server", { grant: "team:red" })],
  ["404 404 404 404 404  404 404 404", "vault.show", "that is nobody's", { name: "nothing" }],
  ["404 404 403 200 200  404 404 200", "vault.rotate", "red's, granted to the member", secret("team:red", { grant: MIA, ...newValue })],
  ["403 403 403 403 403  404 404 200", "vault.rotate", "the server's, granted to red", secret("server", { grant: "team:red", ...newValue })],
  ["404 404 200 200 200  404 404 200", "vault.rotate", "the member's", secret(MIA, newValue)],
  ["404 404 403 200 200  404 404 200", "vault.edit", "to make the member its owner", secret("team:red", { grant: MIA, owner: MIA })],
  ["404 404 403 200 200  404 404 200", "vault.delete", "red's, granted to the member", secret("team:red", { grant: MIA })],
  ["404 404 404 404 404  404 404 200", "vault.delete", "the server's", secret("server")],
  ["404 404 404 200 200  404 404 200", "vault.grant", "red's to the member", secret("team:red", { to: MIA })],
  ["403 403 403 403 403  404 404 200", "vault.grant", "the server's onward from red", secret("server", { grant: "team:red", to: "team:blue" })],
  ["403 403 403 200 200  404 404 200", "vault.revoke", "red's from red", secret("team:red", { grant: "team:red", from: "team:red" })],
  ["404 404 404 403 403  404 404 403", "vault.lease", "granted only to gateways", secret("team:red", PROCESS)],
  ["404 404 200 403 403  404 404 403", "vault.lease", "granted to the member", secret("team:red", { grant: MIA, ...PROCESS })],
  ["200 404 404 403 403  404 404 403", "vault.lease", "granted to the machine", secret("team:red", { grant: "machine:red:ci", ...PROCESS })],
  ["200 200 200 200 200  404 404 403", "vault.lease", "granted to red", secret("server", { grant: "team:red", ...PROCESS })],
  ["404 404 200 404 404  404 404 404", "vault.redeem", "the member's token", membersLease("token")],
  ["200 200 200 200 200  200 200 200", "vault.leases", "", {}],
  ["404 404 200 200 200  404 404 200", "vault.follow-lease", "the member's", membersLease("id")],
  ["404 404 200 200 200  404 404 200", "vault.end-lease", "the member's", membersLease("id")],
  ["403 403 200 200 200  200 200 200", "vault.audit", "", {}],
];
