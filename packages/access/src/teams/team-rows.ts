import type { Nanos } from "@throttle/pricing";
import type { Insert, Query, Table } from "@throttle/store";
import { AccessError } from "../access-error.ts";
import type { Role } from "../actor.ts";

export interface TeamRow {
  team: string;
  default_model: string | null;
  daily_budget: Nanos | null;
  /** Each person's daily budget, unless theirs is overridden. */
  person_budget: Nanos | null;
  concurrency: bigint | null;
}

/** A `firm` override stands in for the default, even if it is null. A `lowering` one applies only while it is the lower. */
export const OVERRIDE = { none: 0n, firm: 1n, lowering: 2n } as const;

export interface PersonRow {
  team: string;
  person: string;
  role: Role;
  overridden: bigint;
  own_budget: Nanos | null;
}

export const TEAM_COLUMNS = "default_model, daily_budget, person_budget, concurrency";
export const PERSON_COLUMNS = "role, overridden, own_budget";

const PEOPLE: Table = {
  name: "people",
  columns: {
    team: "text",
    person: "text",
    role: "text",
    overridden: "integer",
    own_budget: "integer",
    changed: "integer",
  },
  onConflict: `(team, person) DO UPDATE SET role = excluded.role, overridden = excluded.overridden,
    own_budget = excluded.own_budget, changed = excluded.changed`,
};

export function savePeople(people: readonly PersonRow[], changed: bigint): Insert {
  const values = people.flatMap((row) => [row.team, row.person, row.role, row.overridden, row.own_budget, changed]);
  return { into: PEOPLE, values };
}

export function readTeam(team: string): Query {
  return { sql: `SELECT team, ${TEAM_COLUMNS} FROM teams WHERE team = ?`, parameters: [team] };
}

export function readPeople(team: string, people: readonly string[]): Query {
  return {
    sql: `SELECT team, person, ${PERSON_COLUMNS} FROM people WHERE team = ? AND person IN (?)`,
    parameters: [team, people],
  };
}

export function foundTeam([row]: TeamRow[], team: string): TeamRow {
  if (row) return row;
  throw new AccessError("not-found", `There is no team "${team}". Make it with: throttle team create ${team}`);
}

export function foundPerson([row]: PersonRow[], team: string, person: string): PersonRow {
  if (row) return row;
  throw new AccessError(
    "not-found",
    `"${person}" is not in the team "${team}". See who is with: throttle team show ${team}`,
  );
}

type Override = Pick<PersonRow, "overridden" | "own_budget">;
type Default = Pick<TeamRow, "person_budget">;

export function isBelowDefault({ own_budget }: Override, { person_budget }: Default): boolean {
  return own_budget !== null && (person_budget === null || own_budget < person_budget);
}

export function overrideApplies(person: Override, team: Default): boolean {
  return person.overridden === OVERRIDE.firm || isBelowDefault(person, team);
}

/** Null when the person has no daily limit. */
export function dailyBudgetOf(person: Override, team: Default): Nanos | null {
  return overrideApplies(person, team) ? person.own_budget : team.person_budget;
}
