import { AccessError, type Actor } from "@throttle/access";
import { type Lease, noSuchSecret, type Scope, type Secret, type Vault } from "@throttle/vault";
import { manages, oversees, partyOf, reachOf, sees } from "./rights.ts";

/** A secret that is hidden from the actor reads as one that does not exist. */
export async function seen(vault: Vault, actor: Actor, name: string): Promise<Secret> {
  const secret = await vault.secrets.find(name);
  if (secret === undefined || !sees(actor, secret)) throw noSuchSecret(name);
  return secret;
}

export async function managed(vault: Vault, actor: Actor, name: string): Promise<Secret> {
  const secret = await seen(vault, actor, name);
  if (manages(actor, secret)) return secret;
  throw new AccessError(
    "forbidden",
    `Changing ${name} needs the personal key of its owner, or of an owner or admin of its team.`,
  );
}

/** The scope whose history the actor may read. An owner may read that of the secret itself, wherever it is. */
export async function overseen(vault: Vault, actor: Actor, name: string | undefined): Promise<Scope | undefined> {
  const secret = name === undefined ? undefined : await vault.secrets.find(name);
  return secret && manages(actor, secret) && !oversees(actor, secret.scope) ? secret.scope : reachOf(actor);
}

export async function reached(vault: Vault, actor: Actor, id: string): Promise<Lease & { outdated: boolean }> {
  const lease = await vault.leases.find(id);
  if (lease?.holder === partyOf(actor)) return lease;
  const within = lease && (await overseen(vault, actor, lease.secret));
  if (lease && within && (within === lease.scope || oversees(actor, lease.scope))) return lease;
  throw new AccessError("not-found", "No lease has this id. See: throttle vault leases");
}
