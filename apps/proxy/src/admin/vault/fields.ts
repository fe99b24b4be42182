import { AccessError, holdsKey, nameSchema } from "@throttle/access";
import { covers, isParty, isScope, isSecretName, NAME_RULE, type Party, type Scope } from "@throttle/vault";
import * as z from "zod";

const wellNamed = (text: string): boolean => text.split(":").every((part) => nameSchema.safeParse(part).success);
export const PARTIES = "gateway, operator, team:TEAM, person:TEAM:NAME or machine:TEAM:NAME";

export const name = z.string("is needed").refine((text) => isSecretName(text) && !holdsKey(text), NAME_RULE);
export const party = z
  .string()
  .refine((text) => isParty(text) && wellNamed(text), `must be ${PARTIES}`)
  .describe(PARTIES);
export const scope = z
  .string()
  .refine((text) => isScope(text) && wellNamed(text), "must be server, team:TEAM or person:TEAM:NAME");
export const value = z.string("is needed").describe("UTF-8 text of at most 64 KiB");
export const seconds = z.number("must be a number").int("must be whole seconds").min(1, "must be at least 1");
export const leaseId = z
  .string()
  .regex(/^lease-[0-9a-f]{16}$/, 'must be the id of a lease, as "throttle vault leases" shows it');
export const terms = {
  owner: party.optional(),
  rotateEverySeconds: seconds.nullable().optional(),
  maxLeaseSeconds: seconds.nullable().optional().describe("The provider's limit"),
};

export function termsOf(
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
