import { crc32 } from "node:zlib";
import { OPERATOR, openAccess, perform } from "@throttle/access";
import { poolsSchema } from "@throttle/broker";
import { Ledger } from "@throttle/ledger";
import { startGateway } from "@throttle/proxy";
import { ALL_OPERATIONS, requestFor } from "@throttle/proxy/admin";
import { openStore } from "@throttle/store";
import { keySources, Vault } from "@throttle/vault";
import { expect, onTestFinished } from "vitest";
import { price } from "../../../apps/proxy/src/test-support/test-gateway.ts";
import { answerAny } from "../../../fixtures/support/any-protocol.ts";
import { mockServer } from "../../../fixtures/support/mock-server.ts";
import { temporaryFile } from "../../../fixtures/support/temporary.ts";
import { checkerOf } from "./described.ts";

/** Names repeat across teams on purpose: a name must carry no rights outside its own. */
const HOLDERS = {
  machine: { team: "red", machine: "ci" },
  approver: { team: "red", machine: "bot", approver: true },
  member: { team: "red", person: "mia" },
  admin: { team: "red", person: "adam", role: "admin" },
  owner: { team: "red", person: "olga", role: "owner" },
  outsider: { team: "blue", person: "mia", role: "owner" },
  serverMember: { team: "server", person: "olga" },
  serverOwner: { team: "server", person: "sam", role: "owner" },
};
export const ROLES = Object.keys(HOLDERS);
export const STRANGERS = ["none", "malformed", "unknown", "expired", "revoked"];

export const POOL_KEY = "sk-the-pools-own-credential";
const NO_LIMITS = {
  windowMs: 10_000,
  requests: Infinity,
  changingMs: Infinity,
  open: Infinity,
  follows: Infinity,
  openFollows: Infinity,
};
const NEVER_MADE = `thr_${"0".repeat(64)}`;
/** A process's lease on the ledger renews itself, and the vault writes down whom it turned away. */
const MAY_CHANGE = ["leases", "vault_audit", "vault_head"];

/** Every gateway serves the same description, and its schemas are slow to compile. */
let check;

/** A gateway that lends a credential, with the teams red, blue and server, and a key for each role. */
export async function teamServer(database, { limits = NO_LIMITS, ...options } = {}) {
  const store = openStore(database);
  const ledger = await Ledger.open(store);
  const vault = await Vault.open(store, { keys: keySources({}, temporaryFile("vault.key")) });
  const services = { ...(await openAccess(store, ledger)), vault };
  const upstream = await mockServer(answerAny);
  const account = { url: upstream.url, key: "env:POOL_KEY" };
  const pools = poolsSchema.parse(
    Object.fromEntries(
      ["openai", "anthropic", "gemini", "bedrock"].map((protocol) => [
        protocol,
        { protocol, paid: "true", accounts: [account] },
      ]),
    ),
  );
  const warnings = [];
  const gateway = await startGateway({
    ...{ ledger, store, pools, accountKeys: { POOL_KEY }, warn: (message) => warnings.push(message) },
    api: { services: async () => services, limits },
    ...options,
  });
  onTestFinished(async () => {
    await gateway.close(0);
    await ledger.close();
  });

  const named = (name) => ALL_OPERATIONS.find((operation) => operation.name === name);
  const operator = (name, input, on = services) => perform(named(name), on, OPERATOR, input);
  for (const team of ["red", "blue"]) await operator("team.create", { team, dailyBudget: "$1000" });
  await ledger.prices.set(price());
  const made = {};
  for (const [role, spec] of Object.entries(HOLDERS)) made[role] = await operator("key.create", spec);
  await operator("team.role", { team: "red", person: "pat", role: "member" });
  // These two were as strong as a key can be.
  const yesterday = { ...services, now: () => Date.now() - 86_400_000 };
  made.expired = await operator("key.create", { ...HOLDERS.serverOwner, expires: "1h" }, yesterday);
  made.revoked = await operator("key.create", HOLDERS.serverOwner);
  await operator("key.revoke", { id: made.revoked.id });
  const keys = {
    ...Object.fromEntries(Object.entries(made).map(([role, { key }]) => [role, key])),
    none: undefined,
    malformed: made.serverOwner.key.slice(0, -1),
    unknown: withChecksum(NEVER_MADE),
  };

  const headersOf = (who) => (who === "none" ? {} : { authorization: `Bearer ${keys[who] ?? who}` });
  const send = (who, path, init = {}) =>
    fetch(gateway.url + path, { ...init, headers: { ...headersOf(who), ...init.headers } });
  const description = await (await send("machine", "/throttle/v1/openapi.json")).json();
  check ??= checkerOf(description);

  /** As a role, or with a key. Every reply is checked against the description that the gateway serves. */
  async function api(who, name, input = {}) {
    const { path, ...init } = requestFor(named(name) ?? { method: "GET", path: "/openapi.json" }, input);
    const reply = await send(who, path, init);
    const body = await reply.json();
    expect(check(name, input, reply.status, body), `${name} as ${who}`).toEqual([]);
    expect(reply.headers.get("cache-control")).toBe("no-store");
    return { status: reply.status, body };
  }

  async function ok(who, name, input) {
    const { status, body } = await api(who, name, input);
    expect(status, JSON.stringify(body)).toBe(200);
    return body;
  }

  const tables = await store.query({
    sql: database.startsWith("postgres")
      ? "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'"
      : "SELECT name FROM sqlite_schema WHERE type = 'table'",
  });
  async function contents() {
    const kept = tables.map(({ name }) => name).filter((name) => !MAY_CHANGE.includes(name));
    const rows = async (name) =>
      (await store.query({ sql: `SELECT * FROM ${name}` })).map((row) => Object.values(row).join("|"));
    return Object.fromEntries(await Promise.all(kept.map(async (name) => [name, (await rows(name)).sort()])));
  }

  let count = 0;
  const fresh = () => `n${++count}`;
  return {
    gateway,
    ledger,
    store,
    services,
    upstream,
    warnings,
    description,
    made,
    keys,
    operator,
    send,
    api,
    ok,
    contents,
    fresh,
  };
}

function withChecksum(body) {
  return body + crc32(body).toString(16).padStart(8, "0");
}
