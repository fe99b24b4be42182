import type { Actor } from "@throttle/access";
import {
  AUDIT_ACTIONS,
  type AuditEvent,
  grantFor,
  isLive,
  LEASE_STATES,
  type Lease,
  type Revocation,
  type Secret,
} from "@throttle/vault";
import * as z from "zod";
import { manages, partyOf } from "./rights.ts";

const time = z.string().describe("An ISO 8601 time in UTC");
const timeOf = (ms: number): string => new Date(ms).toISOString();

export const secretDocument = z.object({
  name: z.string(),
  scope: z.string(),
  version: z.number(),
  owner: z.string(),
  createdAt: time,
  rotatedAt: time,
  rotateEverySeconds: z.number().nullable(),
  dueAt: time.nullable(),
  overdue: z.boolean(),
  maxLeaseSeconds: z.number().nullable().describe("The provider's limit"),
  longestLeaseSeconds: z.number(),
  grants: z.array(z.object({ to: z.string(), by: z.string(), at: time })),
});
export type SecretDocument = z.output<typeof secretDocument>;

export const leaseDocument = z.object({
  id: z.string(),
  secret: z.string(),
  holder: z.string(),
  grantedTo: z.string(),
  host: z.string().describe("As its holder reported it"),
  pid: z.number(),
  purpose: z.string(),
  state: z.enum(LEASE_STATES),
  issuedAt: time,
  expiresAt: time,
  secondsLeft: z.number().describe("By the vault's clock"),
  deliveredAt: time.nullable(),
  version: z.number().nullable().describe("The version that was delivered"),
});
export type LeaseDocument = z.output<typeof leaseDocument>;

export const revocationDocument = z.object({
  name: z.string(),
  revoked: z.array(z.string()),
  stopped: z.number().describe("Leases that this ended"),
  delivered: z.array(leaseDocument).describe("Who already has the present value, which may need rotating"),
  remaining: z.array(z.string()),
});
export type RevocationDocument = z.output<typeof revocationDocument>;

export const eventDocument = z.object({
  number: z.number(),
  at: time,
  actor: z.string(),
  action: z.enum(AUDIT_ACTIONS),
  secret: z.string().nullable(),
  scope: z.string().nullable(),
  version: z.number().nullable(),
  detail: z.string(),
});

/** Someone who does not manage a secret sees only the grant that is theirs. */
export function describeSecret(secret: Secret, actor: Actor, nowMs: number): SecretDocument {
  const { name, scope, version, owner, rotateEveryMs, dueMs, maxLeaseMs } = secret;
  const grants = secret.grants.filter(({ to }) => manages(actor, secret) || to === grantFor(secret, partyOf(actor)));
  return {
    name,
    scope,
    version,
    owner,
    createdAt: timeOf(secret.createdMs),
    rotatedAt: timeOf(secret.rotatedMs),
    rotateEverySeconds: rotateEveryMs && rotateEveryMs / 1_000,
    dueAt: dueMs === null ? null : timeOf(dueMs),
    overdue: dueMs !== null && dueMs <= nowMs,
    maxLeaseSeconds: maxLeaseMs && maxLeaseMs / 1_000,
    longestLeaseSeconds: secret.longestLeaseMs / 1_000,
    grants: grants.map(({ to, by, atMs }) => ({ to, by, at: timeOf(atMs) })),
  };
}

export function describeLease(lease: Lease, nowMs: number): LeaseDocument {
  const { id, secret, holder, grantedTo, host, pid, purpose, state, expiresMs, deliveredMs, version } = lease;
  return {
    ...{ id, secret, holder, grantedTo, host, pid, purpose, state },
    issuedAt: timeOf(lease.issuedMs),
    expiresAt: timeOf(expiresMs),
    secondsLeft: isLive(lease) ? Math.max(0, expiresMs - nowMs) / 1_000 : 0,
    deliveredAt: deliveredMs === null ? null : timeOf(deliveredMs),
    version,
  };
}

export function describeRevocation(name: string, revocation: Revocation, nowMs: number): RevocationDocument {
  return { name, ...revocation, delivered: revocation.delivered.map((lease) => describeLease(lease, nowMs)) };
}

export function describeEvent({ number, atMs, ...event }: AuditEvent): z.output<typeof eventDocument> {
  return { number, at: timeOf(atMs), ...event };
}
