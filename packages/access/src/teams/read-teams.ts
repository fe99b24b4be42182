import { heldOf } from "@throttle/ledger";
import { toDecimal, ZERO } from "@throttle/pricing";
import * as z from "zod";
import { type Actor, administers, requireRole, SERVER_TEAM, teamOf } from "../actor.ts";
import { teamBudgetId } from "../budgets.ts";
import { roleSchema, usd, usdOf } from "../fields.ts";
import { pageOf, where } from "../listing.ts";
import type { AccessServices } from "../services.ts";
import { dailyBudgetOf, foundTeam, overrideApplies, type PersonRow, readTeam, type TeamRow } from "./team-rows.ts";

export const teamDocument = z.object({
  team: z.string(),
  defaultModel: z.string().nullable(),
  dailyBudgetUsd: usd.nullable(),
  personBudgetUsd: usd.nullable(),
  concurrency: z.int().nullable(),
});
export type TeamDocument = z.output<typeof teamDocument>;

export const teamListDocument = z.object({ teams: z.array(teamDocument.extend({ people: z.int() })) });

export const teamDetailDocument = teamDocument.extend({
  today: z.object({ spentUsd: usd, heldUsd: usd, unknownCount: z.int() }),
  people: z.array(
    z.object({ person: z.string(), role: roleSchema, dailyBudgetUsd: usd.nullable(), overridden: z.boolean() }),
  ),
  next: z.string().nullable(),
});

const LIST = "SELECT t.*, (SELECT COUNT(*) FROM people p WHERE p.team = t.team) AS people FROM teams t";

export function describeTeam(row: TeamRow): TeamDocument {
  return {
    team: row.team,
    defaultModel: row.default_model,
    dailyBudgetUsd: usdOf(row.daily_budget),
    personBudgetUsd: usdOf(row.person_budget),
    concurrency: row.concurrency === null ? null : Number(row.concurrency),
  };
}

export async function listTeams({ store }: AccessServices, actor: Actor): Promise<z.output<typeof teamListDocument>> {
  requireRole(actor, teamOf(actor), "member", "Listing teams");
  const { sql, parameters } = where([["team = ?", administers(actor, SERVER_TEAM) ? undefined : teamOf(actor)]]);
  const rows = await store.query<TeamRow & { people: bigint }>({ sql: `${LIST} ${sql} ORDER BY team`, parameters });
  return { teams: rows.map((row) => ({ ...describeTeam(row), people: Number(row.people) })) };
}

/** The person whom a member's view is confined to. Undefined for those who see everyone. */
export function confinedTo(actor: Actor, team: string, doing: string): string | undefined {
  return requireRole(actor, team, "member", doing) === "member" && actor.kind === "person" ? actor.person : undefined;
}

export async function showTeam(
  { store, ledger }: AccessServices,
  actor: Actor,
  { team, limit, after }: { team: string; limit: number; after?: string },
): Promise<z.output<typeof teamDetailDocument>> {
  const { sql, parameters } = where([
    ["team = ?", team],
    ["person = ?", confinedTo(actor, team, "Seeing a team")],
    ["person > ?", after],
  ]);
  const settings = foundTeam(await store.query<TeamRow>(readTeam(team)), team);
  const found = await store.query<PersonRow>({
    sql: `SELECT * FROM people ${sql} ORDER BY person LIMIT ?`,
    parameters: [...parameters, limit + 1],
  });
  const { rows, next } = pageOf(found, limit, ({ person }) => person);
  // A built-in team has no budget until its first key, and so no calls.
  const balance = (await ledger.status(teamBudgetId(team)))?.balance;
  return {
    ...describeTeam(settings),
    today: {
      spentUsd: toDecimal(balance?.spent ?? ZERO),
      heldUsd: toDecimal(balance ? heldOf(balance) : ZERO),
      unknownCount: balance?.unknownCalls ?? 0,
    },
    people: rows.map((row) => ({
      person: row.person,
      role: row.role,
      dailyBudgetUsd: usdOf(dailyBudgetOf(row, settings)),
      overridden: overrideApplies(row, settings),
    })),
    next,
  };
}
