import type { Scope } from "@throttle/ledger";
import type { Query } from "@throttle/store";
import { type Actor, lowerOf } from "../actor.ts";
import { personBudgetId, teamBudgetId } from "../budgets.ts";
import { budgetsOf, type KeyRow, listIn } from "../keys/key-rows.ts";
import { dailyBudgetOf, PERSON_COLUMNS, type PersonRow, TEAM_COLUMNS, type TeamRow } from "../teams/team-rows.ts";

/** A key with its team's and its person's settings. A machine's has nulls for a person's. */
export type HolderRow = Omit<KeyRow, "serial" | "allowance" | "created_ms" | "created_by" | "changed"> &
  TeamRow &
  Omit<PersonRow, "person">;

export const SELECT_HOLDERS = `SELECT id, hash, k.team, k.person, machine, approver, highest_role, budget, parent, inherited,
    models, lane, expires_ms, revoked_ms, ${TEAM_COLUMNS}, ${PERSON_COLUMNS}
  FROM access_keys k JOIN teams t ON t.team = k.team LEFT JOIN people p ON p.team = k.team AND p.person = k.person`;

export function readHolders(ids: readonly string[]): Query {
  return { sql: `${SELECT_HOLDERS} WHERE id IN (?)`, parameters: [ids] };
}

/** Everything that a call needs to know of a good key. It is the same object until a setting changes. */
export interface Holder {
  kind: "known";
  actor: Actor;
  /** For the call's record. `key` is the key's id. */
  caller: { key: string; person?: string; machine?: string; team: string };
  /** The key's own, or else its person's, or else its team's. */
  budget: string;
  /** The other budgets that its calls count in. All but the key's own still apply if a header names one under it. */
  also: string[];
  scope: Scope;
  /** Patterns for `allowsModel`. Undefined allows every model. */
  models: readonly string[] | undefined;
  defaultModel: string | undefined;
  lane: string | undefined;
  maxInFlight: number | undefined;
}

/** The budget that a gateway puts on all of its calls, with the amounts that it keeps to. */
export interface GatewayBudget {
  budget: string;
  scope?: Scope;
}

export function actorOf({ id: key, team, person, machine, role, highest_role, approver, parent }: HolderRow): Actor {
  if (person === null) return { kind: "machine", key, team, machine: machine ?? "", approver: approver === 1n };
  return {
    kind: "person",
    key,
    team,
    person,
    machine: machine ?? undefined,
    role: lowerOf(role, highest_role),
    narrowed: parent !== null,
  };
}

export function holderOf(row: HolderRow, gateway: GatewayBudget | undefined): Holder {
  const { id, team, person, machine } = row;
  const ids = new Set(budgetsOf(row));
  if (person !== null && dailyBudgetOf(row, row) !== null) ids.add(personBudgetId(team, person));
  ids.add(teamBudgetId(team));
  if (gateway) ids.add(gateway.budget);
  const [budget = "", ...also] = ids;
  return {
    kind: "known",
    actor: actorOf(row),
    caller: { key: id, person: person ?? undefined, machine: machine ?? undefined, team },
    budget,
    also,
    scope: { id: budget, amounts: gateway?.scope?.amounts },
    models: listIn(row.models),
    defaultModel: row.default_model ?? undefined,
    lane: row.lane ?? undefined,
    maxInFlight: row.concurrency === null ? undefined : Number(row.concurrency),
  };
}
