import { AccessError, type Actor, administers, SERVER_TEAM } from "@throttle/access";
import { type Asker, grantFor, type Party, type Scope, type Secret, teamOf } from "@throttle/vault";

/** A person is never also the machine that their key names, because they choose that name themselves. */
export function partyOf(actor: Actor): Party {
  if (actor.kind === "operator") return "operator";
  return actor.kind === "person" ? `person:${actor.team}:${actor.person}` : `machine:${actor.team}:${actor.machine}`;
}

/** A member makes such a key to hand out with a small budget, and a secret would be a way round that budget. */
export function refuseNarrowed(actor: Actor): void {
  if (actor.kind !== "person" || !actor.narrowed) return;
  throw new AccessError("forbidden", "A key that a member made cannot use the vault. Use the key that you were given.");
}

export function askerOf(actor: Actor): Asker {
  return { party: partyOf(actor), key: actor.kind === "operator" ? undefined : actor.key };
}

/** The widest scope whose secrets are all the actor's to manage. A machine has none. */
export function reachOf(actor: Actor): Scope | undefined {
  if (actor.kind === "machine") return undefined;
  if (actor.kind === "operator" || administers(actor, SERVER_TEAM)) return "server";
  return administers(actor, actor.team) ? `team:${actor.team}` : `person:${actor.team}:${actor.person}`;
}

export function oversees(actor: Actor, scope: Scope): boolean {
  return administers(actor, teamOf(scope) ?? SERVER_TEAM) || scope === partyOf(actor);
}

/** Managing is not reading: to lease a secret, even its owner needs a grant. */
export function manages(actor: Actor, { scope, owner }: Secret): boolean {
  return oversees(actor, scope) || (actor.kind === "person" && owner === partyOf(actor));
}

export function sees(actor: Actor, secret: Secret): boolean {
  return manages(actor, secret) || grantFor(secret, partyOf(actor)) !== undefined;
}

/** A shared secret is its team's unless someone is named, so that an admin who steps down keeps no hold on it. */
export function firstOwner(actor: Actor, scope: Scope): Party {
  if (scope !== "server") return scope;
  return actor.kind === "operator" ? "operator" : `team:${SERVER_TEAM}`;
}

/** A team shares a pool, never a credential, so a team's secret starts with no grant to anyone in it. */
export function firstGrants(actor: Actor, scope: Scope, gateway: boolean): Party[] {
  const grants: Party[] = gateway ? ["gateway"] : [];
  if (scope !== "server" && scope.startsWith("person:")) grants.push(scope);
  else if (actor.kind === "operator") grants.push("operator");
  return grants;
}
