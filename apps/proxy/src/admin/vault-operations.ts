import {
  AccessError,
  type AccessErrorKind,
  type AccessServices,
  type Actor,
  holdsKey,
  limitSchema,
  lineOf,
  nameSchema,
  type Operation,
} from "@throttle/access";
import {
  covers,
  isParty,
  isScope,
  isSecretName,
  type Lease,
  NAME_RULE,
  noSuchSecret,
  type Party,
  type Scope,
  type Secret,
  type Vault,
  VaultError,
} from "@throttle/vault";
import * as z from "zod";
import {
  describeEvent,
  describeLease,
  describeRevocation,
  describeSecret,
  eventDocument,
  leaseDocument,
  revocationDocument,
  secretDocument,
} from "./vault-documents.ts";
import { askerOf, firstGrants, firstOwner, manages, oversees, partyOf, reachOf, sees } from "./vault-rights.ts";

export interface VaultServices extends AccessServices {
  vault: Vault;
}

const wellNamed = (text: string): boolean => text.split(":").every((part) => nameSchema.safeParse(part).success);
const REFUSALS: readonly AccessErrorKind[] = ["invalid", "forbidden", "not-found", "conflict"];
const PARTIES = "gateway, operator, team:TEAM, person:TEAM:NAME or machine:TEAM:NAME";

const name = z.string("is needed").refine((text) => isSecretName(text) && !holdsKey(text), NAME_RULE);
const party = z
  .string()
  .refine((text) => isParty(text) && wellNamed(text), `must be ${PARTIES}`)
  .describe(PARTIES);
const scope = z
  .string()
  .refine((text) => isScope(text) && wellNamed(text), "must be server, team:TEAM or person:TEAM:NAME");
const value = z.string("is needed").describe("UTF-8 text of at most 64 KiB");
const seconds = z.number("must be a number").int("must be whole seconds").min(1, "must be at least 1");
const leaseId = z
  .string()
  .regex(/^lease-[0-9a-f]{16}$/, 'must be the id of a lease, as "throttle vault leases" shows it');
const terms = {
  owner: party.optional(),
  rotateEverySeconds: seconds.nullable().optional(),
  maxLeaseSeconds: seconds.nullable().optional().describe("The provider's limit"),
};

export const VAULT_OPERATIONS = [
  operation({
    name: "vault.set",
    method: "POST",
    path: "/vault/secrets",
    summary: "Store a new secret",
    input: z.strictObject({
      name,
      value,
      scope: scope
        .optional()
        .describe("server, team:TEAM or person:TEAM:NAME. By default, the widest that the caller administers"),
      gateway: z.boolean().default(true).describe("Whether gateways are granted it"),
      ...terms,
    }),
    output: secretDocument,
    async run({ vault, now }, actor, input) {
      const scope = (input.scope as Scope | undefined) ?? reachOf(actor);
      if (scope === undefined || !oversees(actor, scope))
        throw new AccessError(
          "forbidden",
          "Storing a secret needs a personal key: of an owner or admin, unless the secret is for that person alone.",
        );
      const { owner = firstOwner(actor, scope), ...rest } = termsOf(scope, input);
      const grants = firstGrants(actor, scope, input.gateway);
      const secret = { name: input.name, value: input.value, scope, owner, grants, ...rest };
      return describeSecret(await vault.secrets.create(partyOf(actor), secret), actor, now());
    },
  }),
  operation({
    name: "vault.list",
    method: "GET",
    path: "/vault/secrets",
    summary: "List the secrets that the caller manages or is granted",
    input: z.strictObject({}),
    output: z.object({ secrets: z.array(secretDocument) }),
    async run({ vault, now }, actor) {
      const secrets = (await vault.secrets.list()).filter((secret) => sees(actor, secret));
      return { secrets: secrets.map((secret) => describeSecret(secret, actor, now())) };
    },
  }),
  operation({
    name: "vault.show",
    method: "GET",
    path: "/vault/secrets/{name}",
    summary: "All about a secret but its value",
    input: z.strictObject({ name }),
    output: secretDocument,
    run: async ({ vault, now }, actor, { name }) => describeSecret(await seen(vault, actor, name), actor, now()),
  }),
  operation({
    name: "vault.rotate",
    method: "PUT",
    path: "/vault/secrets/{name}/value",
    summary: "Replace a secret's value",
    input: z.strictObject({ name, value }),
    output: secretDocument,
    async run({ vault, now }, actor, { name, value }) {
      await managed(vault, actor, name);
      return describeSecret(await vault.secrets.rotate(partyOf(actor), name, value), actor, now());
    },
  }),
  operation({
    name: "vault.edit",
    method: "PATCH",
    path: "/vault/secrets/{name}",
    summary: "Change a secret's owner, rotation or longest lease",
    input: z.strictObject({ name, ...terms }),
    output: secretDocument,
    async run({ vault, now }, actor, input) {
      const { scope } = await managed(vault, actor, input.name);
      return describeSecret(await vault.secrets.edit(partyOf(actor), input.name, termsOf(scope, input)), actor, now());
    },
  }),
  operation({
    name: "vault.delete",
    method: "DELETE",
    path: "/vault/secrets/{name}",
    summary: "Delete a secret, and list who already has its value",
    input: z.strictObject({ name }),
    output: revocationDocument,
    async run({ vault, now }, actor, { name }) {
      await managed(vault, actor, name);
      return describeRevocation(name, await vault.secrets.delete(partyOf(actor), name), now());
    },
  }),
  operation({
    name: "vault.grant",
    method: "POST",
    path: "/vault/secrets/{name}/grants",
    summary: "Let a person, a machine, a team or the gateways lease a secret",
    input: z.strictObject({ name, to: party }),
    output: secretDocument,
    async run({ vault, now }, actor, { name, to }) {
      await managed(vault, actor, name);
      return describeSecret(await vault.secrets.grant(partyOf(actor), name, to as Party), actor, now());
    },
  }),
  operation({
    name: "vault.revoke",
    method: "DELETE",
    path: "/vault/secrets/{name}/grants",
    summary: "Take away one grant or all, and list who already has the value",
    input: z.strictObject({ name, from: z.union([z.literal("all"), party], `must be all, ${PARTIES}`) }),
    output: revocationDocument,
    async run({ vault, now }, actor, { name, from }) {
      await managed(vault, actor, name);
      return describeRevocation(name, await vault.secrets.revoke(partyOf(actor), name, from as Party | "all"), now());
    },
  }),
  operation({
    name: "vault.lease",
    method: "POST",
    path: "/vault/leases",
    summary: "Ask for a lease of a granted secret, and get its single-use token",
    input: z.strictObject({
      name,
      purpose: lineOf(200),
      host: lineOf(255),
      pid: z.number().int().min(0),
      seconds: seconds.optional().describe("By default the longest: 8 hours, or the provider's limit"),
    }),
    output: leaseDocument.extend({ token: z.string() }),
    async run({ vault, now }, actor, { name, seconds, ...process }) {
      const secret = await vault.secrets.find(name);
      if (secret === undefined) throw noSuchSecret(name);
      // The vault is asked even for a secret that is hidden from the actor, so that its owner sees the attempt.
      const { lease, token } = await vault.leases
        .issue(askerOf(actor), { secret: name, durationMs: seconds && seconds * 1_000, ...process })
        .catch((error) => {
          throw error instanceof VaultError && !sees(actor, secret) ? noSuchSecret(name) : error;
        });
      return { ...describeLease(lease, now()), token };
    },
  }),
  operation({
    name: "vault.redeem",
    method: "POST",
    path: "/vault/redemptions",
    summary: "Trade a lease's token for the value, once, with the key that asked for it",
    input: z.strictObject({ token: z.string("is needed").max(200) }),
    output: leaseDocument.extend({ value: z.string() }),
    async run({ vault, now }, actor, { token }) {
      const { lease, value } = await vault.leases.redeem(askerOf(actor), token);
      return { ...describeLease(lease, now()), value };
    },
  }),
  operation({
    name: "vault.leases",
    method: "GET",
    path: "/vault/leases",
    summary: "List leases, newest first: those of the secrets that the caller manages, or else the caller's own",
    input: z.strictObject({
      name: name.optional(),
      state: z.enum(["live", "all"], "must be live or all").default("live"),
      limit: limitSchema,
    }),
    output: z.object({ leases: z.array(leaseDocument) }),
    async run({ vault, now }, actor, { name, state, limit }) {
      const filter = { secret: name, all: state === "all", limit };
      const within = await overseen(vault, actor, name);
      const own = await vault.leases.list({ ...filter, holder: partyOf(actor) });
      const others = within === undefined ? [] : await vault.leases.list({ ...filter, within });
      const leases = [...new Map([...own, ...others].map((lease) => [lease.id, lease])).values()];
      leases.sort((a, b) => b.issuedMs - a.issuedMs);
      return { leases: leases.slice(0, limit).map((lease) => describeLease(lease, now())) };
    },
  }),
  operation({
    name: "vault.follow-lease",
    method: "GET",
    path: "/vault/leases/{id}",
    summary: "Whether a lease still holds, and whether its value has been rotated since",
    input: z.strictObject({ id: leaseId }),
    output: leaseDocument.extend({ outdated: z.boolean() }),
    async run({ vault, now }, actor, { id }) {
      const lease = await reached(vault, actor, id);
      return { ...describeLease(lease, now()), outdated: lease.outdated };
    },
  }),
  operation({
    name: "vault.end-lease",
    method: "DELETE",
    path: "/vault/leases/{id}",
    summary: "Give back one's own lease, or revoke another's",
    input: z.strictObject({ id: leaseId }),
    output: leaseDocument,
    async run({ vault, now }, actor, { id }) {
      await reached(vault, actor, id);
      return describeLease(await vault.leases.end(partyOf(actor), id), now());
    },
  }),
  operation({
    name: "vault.audit",
    method: "GET",
    path: "/vault/audit",
    summary: "What was done with the secrets that the caller manages, newest first",
    input: z.strictObject({
      name: name.optional(),
      limit: limitSchema,
      before: z
        .string()
        .regex(/^\d{1,15}$/, "must be the number of an event")
        .optional(),
    }),
    output: z.object({ events: z.array(eventDocument) }),
    async run({ vault }, actor, { name, limit, before }) {
      const within = await overseen(vault, actor, name);
      if (within === undefined)
        throw new AccessError("forbidden", "Reading the vault's audit log needs a personal key.");
      const events = await vault.audit({
        secret: name,
        within,
        limit,
        before: before === undefined ? undefined : Number(before),
      });
      return { events: events.map(describeEvent) };
    },
  }),
] as const;

/** Turns the vault's refusals into an operation's. A vault that will not open stays a `VaultError`: it is the server's fault. */
function operation<Name extends string, Input extends z.ZodType, Output extends z.ZodType>(
  written: Operation<VaultServices, Input, Output, Name>,
): Operation<VaultServices, Input, Output, Name> {
  return {
    ...written,
    run: (services, actor, input) =>
      written.run(services, actor, input).catch((error) => {
        const kind = REFUSALS.find((refusal) => error instanceof VaultError && refusal === error.kind);
        throw kind ? new AccessError(kind, error.message) : error;
      }),
  };
}

/** A secret that is hidden from the actor reads as one that does not exist. */
async function seen(vault: Vault, actor: Actor, name: string): Promise<Secret> {
  const secret = await vault.secrets.find(name);
  if (secret === undefined || !sees(actor, secret)) throw noSuchSecret(name);
  return secret;
}

async function managed(vault: Vault, actor: Actor, name: string): Promise<Secret> {
  const secret = await seen(vault, actor, name);
  if (manages(actor, secret)) return secret;
  throw new AccessError(
    "forbidden",
    `Changing ${name} needs the personal key of its owner, or of an owner or admin of its team.`,
  );
}

/** The scope whose history the actor may read. An owner may read that of the secret itself, wherever it is. */
async function overseen(vault: Vault, actor: Actor, name: string | undefined): Promise<Scope | undefined> {
  const secret = name === undefined ? undefined : await vault.secrets.find(name);
  return secret && manages(actor, secret) && !oversees(actor, secret.scope) ? secret.scope : reachOf(actor);
}

async function reached(vault: Vault, actor: Actor, id: string): Promise<Lease & { outdated: boolean }> {
  const lease = await vault.leases.find(id);
  if (lease?.holder === partyOf(actor)) return lease;
  const within = lease && (await overseen(vault, actor, lease.secret));
  if (lease && within && (within === lease.scope || oversees(actor, lease.scope))) return lease;
  throw new AccessError("not-found", "No lease has this id. See: throttle vault leases");
}

function termsOf(
  scope: Scope,
  { owner, rotateEverySeconds, maxLeaseSeconds }: z.output<z.ZodObject<typeof terms>>,
): { owner?: Party; rotateEveryMs?: number | null; maxLeaseMs?: number | null } {
  if (owner !== undefined && owner !== "operator" && !(/^(person|team):/.test(owner) && covers(scope, owner as Party)))
    throw new AccessError(
      "invalid",
      `The owner must be the operator, or a person or team within the secret's scope, ${scope}.`,
    );
  return {
    owner: owner as Party | undefined,
    rotateEveryMs: rotateEverySeconds && rotateEverySeconds * 1_000,
    maxLeaseMs: maxLeaseSeconds && maxLeaseSeconds * 1_000,
  };
}
