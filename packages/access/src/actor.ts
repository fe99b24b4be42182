import { AccessError } from "./access-error.ts";

/** From the least to the most. */
export const ROLES = ["member", "admin", "owner"] as const;
export type Role = (typeof ROLES)[number];

export const DEFAULT_TEAM = "default";
/** Its owners and admins look after the whole server, and count as owners of every other team. */
export const SERVER_TEAM = "server";

/**
 * Who asks. `key` is a key's id. A name means something only with its team: any team's admin can make a key for an
 * "ana", and it has no rights where another "ana" has. A person chooses their own `machine`, so it proves nothing.
 * A `narrowed` key is one that a member made to hand out, so it has fewer rights than they do.
 */
export type Actor =
  | { kind: "operator" }
  | { kind: "person"; key: string; team: string; person: string; machine?: string; role: Role; narrowed: boolean }
  | { kind: "machine"; key: string; team: string; machine: string; approver: boolean };

/** The command line with the database open and no key. */
export const OPERATOR: Actor = { kind: "operator" };

/** What the actor may do in a team. The operator sets things up as an owner does, and a machine has no role. */
export function roleIn(actor: Actor, team: string): Role | undefined {
  if (actor.kind === "operator") return "owner";
  if (actor.kind === "machine") return undefined;
  if (actor.team === team) return actor.role;
  return actor.team === SERVER_TEAM && actor.role !== "member" ? "owner" : undefined;
}

export function atLeast(role: Role | undefined, least: Role): boolean {
  return role !== undefined && ROLES.indexOf(role) >= ROLES.indexOf(least);
}

/** A person who is not in the team has the least role. */
export function lowerOf(role: Role | undefined, highest: Role): Role {
  return atLeast(role, highest) ? highest : (role ?? "member");
}

/** Whether the actor is the operator, or an owner or admin of the team. */
export function administers(actor: Actor, team: string): boolean {
  return atLeast(roleIn(actor, team), "admin");
}

const HOLDERS = { member: "a person in", admin: "an owner or admin of", owner: "an owner of" };

/** `doing` starts the refusal, as in "Creating a team". */
export function requireRole(actor: Actor, team: string, least: Role, doing: string): Role {
  const role = roleIn(actor, team);
  if (role !== undefined && atLeast(role, least)) return role;
  throw new AccessError("forbidden", `${doing} needs the personal key of ${HOLDERS[least]} the team "${team}".`);
}

/** The team that is meant when none is named. Nobody joins the server's team by a flag left out. */
export function teamOf(actor: Actor, named?: string): string {
  return named ?? (actor.kind === "operator" || administers(actor, SERVER_TEAM) ? DEFAULT_TEAM : actor.team);
}

/** As `operator`, `person ana of research, key 1f…` or `machine ci of research, key 9c…`. */
export function describeActor(actor: Actor): string {
  if (actor.kind === "operator") return "operator";
  return `${actor.kind} ${actor.kind === "person" ? actor.person : actor.machine} of ${actor.team}, key ${actor.key}`;
}
