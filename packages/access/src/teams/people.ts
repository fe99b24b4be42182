import { AccessError } from "../access-error.ts";
import { type Actor, atLeast, type Role, requireRole } from "../actor.ts";
import { personBudget, saveBudgets } from "../budgets.ts";
import { type Change, change } from "../change.ts";
import type { AccessServices } from "../services.ts";
import {
  dailyBudgetOf,
  foundPerson,
  foundTeam,
  isBelowDefault,
  OVERRIDE,
  type PersonRow,
  readPeople,
  readTeam,
  savePeople,
  type TeamRow,
} from "./team-rows.ts";

const FIND_OWNER = "SELECT 1 FROM people WHERE team = ? AND role = 'owner' LIMIT 1";
const REMOVE = "DELETE FROM people WHERE team = ? AND person = ?";
const REVOKE_ALL = `UPDATE access_keys SET revoked_ms = ?, changed = ?
  WHERE team = ? AND person = ? AND revoked_ms IS NULL RETURNING id`;
const KEEP_OVERRIDE = "INSERT INTO kept_overrides (team, person, own_budget) VALUES (?, ?, ?)";
const TAKE_OVERRIDES = "DELETE FROM kept_overrides WHERE team = ? AND person IN (?) RETURNING person, own_budget";
const READ_KEY_ROLES = `SELECT DISTINCT highest_role FROM access_keys
  WHERE team = ? AND person = ? AND revoked_ms IS NULL AND (expires_ms IS NULL OR expires_ms > ?)`;

/** Adds those who are new, with the default budget or the lower one that they left with. Returns each one's role. */
export async function enrol(
  current: Change,
  settings: TeamRow,
  wanted: readonly { person: string; role?: Role }[],
): Promise<Map<string, Role>> {
  const { actor, read, write, version } = current;
  const { team } = settings;
  const names = wanted.map(({ person }) => person);
  const [rows, left] = await read<[PersonRow[], Pick<PersonRow, "person" | "own_budget">[]]>(readPeople(team, names), {
    sql: TAKE_OVERRIDES,
    parameters: [team, names],
  });
  const kept = new Map(left.map((row) => [row.person, row.own_budget]));
  const stored = new Map(rows.map((row) => [row.person, row]));
  const added = new Map<string, PersonRow>();
  const changed = new Map<string, PersonRow>();
  for (const { person, role } of wanted) {
    const before = stored.get(person);
    const own = actor.kind === "person" && actor.team === team && actor.person === person;
    // A key made for another admin would sign in their name, and still work once its maker was removed.
    if (before && before.role !== "member" && !own) requireRole(actor, team, "owner", `Acting for an ${before.role}`);
    if (role !== undefined && role !== (before?.role ?? "member")) requireRole(actor, team, "owner", "Changing a role");
    if (before === undefined) {
      added.set(person, {
        team,
        person,
        role: role ?? added.get(person)?.role ?? "member",
        overridden: kept.has(person) ? OVERRIDE.lowering : OVERRIDE.none,
        own_budget: kept.get(person) ?? null,
      });
    } else if (role !== undefined && role !== before.role) changed.set(person, { ...before, role });
  }
  if (added.size > 0) await current.services.checkNewPeople?.(current, team, [...added.keys()]);
  // No gateway knows a key of someone who is new.
  write(savePeople([...added.values()], 0n));
  write(savePeople([...changed.values()], version));
  if ([...changed.keys()].some((person) => stored.get(person)?.role === "owner")) await keepAnOwner(current, team);
  const limited = [...added.values()].filter((row) => dailyBudgetOf(row, settings) !== null);
  await saveBudgets(
    current,
    limited.map((row) => personBudget(team, row.person, dailyBudgetOf(row, settings))),
  );
  return new Map([...stored, ...added, ...changed].map(([person, { role }]) => [person, role]));
}

export function setRole(
  services: AccessServices,
  asking: Actor,
  given: { team: string; person: string; role: Role },
): Promise<typeof given & { needsNewKey: boolean }> {
  return change(services, asking, async (current) => {
    requireRole(current.actor, given.team, "admin", "Adding a person or changing a role");
    const [teams] = await current.read<[TeamRow[]]>(readTeam(given.team));
    await enrol(current, foundTeam(teams, given.team), [given]);
    const [keys] = await current.read<[{ highest_role: Role }[]]>({
      sql: READ_KEY_ROLES,
      parameters: [given.team, given.person, current.nowMs],
    });
    return { ...given, needsNewKey: !keys.some(({ highest_role }) => atLeast(highest_role, given.role)) };
  });
}

/** Their keys are revoked. What they spent stays on record, and in today's budget if they come back. */
export function removePerson(
  services: AccessServices,
  asking: Actor,
  { team, person }: { team: string; person: string },
): Promise<{ team: string; person: string; revoked: string[] }> {
  return change(services, asking, async (current) => {
    const { actor, read, write, nowMs, version } = current;
    requireRole(actor, team, "admin", "Removing a person");
    const [teams, people] = await read<[TeamRow[], PersonRow[]]>(readTeam(team), readPeople(team, [person]));
    const settings = foundTeam(teams, team);
    const leaver = foundPerson(people, team, person);
    const { role } = leaver;
    if (role !== "member") requireRole(actor, team, "owner", "Removing an owner or admin");
    write({ sql: REMOVE, parameters: [team, person] });
    // Otherwise removing someone and adding them again would loosen their limit with no approval.
    if (isBelowDefault(leaver, settings)) write({ sql: KEEP_OVERRIDE, parameters: [team, person, leaver.own_budget] });
    if (role === "owner") await keepAnOwner(current, team);
    const [revoked] = await read<[{ id: string }[]]>({ sql: REVOKE_ALL, parameters: [nowMs, version, team, person] });
    return { team, person, revoked: revoked.map(({ id }) => id) };
  });
}

async function keepAnOwner({ read }: Change, team: string): Promise<void> {
  const [owners] = await read<[unknown[]]>({ sql: FIND_OWNER, parameters: [team] });
  if (owners.length > 0) return;
  throw new AccessError(
    "conflict",
    `That would leave the team "${team}" with no owner. Name another first: throttle team role NAME owner --team ${team}`,
  );
}
