import { AccessError, limitSchema, lineOf } from "@throttle/access";
import { noSuchSecret, VaultError } from "@throttle/vault";
import * as z from "zod";
import { describeEvent, describeLease, eventDocument, leaseDocument } from "./documents.ts";
import { leaseId, name, seconds } from "./fields.ts";
import { overseen, reached } from "./find.ts";
import { operation } from "./operation.ts";
import { askerOf, partyOf, sees } from "./rights.ts";

export const LEASE_OPERATIONS = [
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
