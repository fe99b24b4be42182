import { applyBudgets, ceilingBudget } from "@throttle/ledger";
import type { Transaction } from "@throttle/store";
import { AccessError } from "../access-error.ts";
import { SERVER_TEAM } from "../actor.ts";
import { allowanceText, keyBudget, keyBudgetId, personBudget, saveBudgets, teamBudget } from "../budgets.ts";
import type { Change } from "../change.ts";
import { budgetsOf, type KeyRow } from "../keys/key-rows.ts";
import { readFamily } from "../keys/revoke-key.ts";
import {
  dailyBudgetOf,
  foundPerson,
  foundTeam,
  OVERRIDE,
  overrideApplies,
  type PersonRow,
  readPeople,
  readTeam,
  savePeople,
  type TeamRow,
} from "../teams/team-rows.ts";
import { budgetEffects, compare, compareAllowances, dailyEffect, dailyText, type Effect } from "./effect.ts";
import { dailyAmount, isEmpty, keyAllowance, type LimitChange } from "./limits.ts";

export interface LimitPlan {
  effects: Effect[];
  /** Only in the transaction that the plan was read in. */
  apply(current: Change): Promise<void>;
}

type Reader = Pick<Transaction, "read"> & { nowMs: number };

const SAVE_TEAM = "UPDATE teams SET daily_budget = ?, person_budget = ?, concurrency = ?, changed = ? WHERE team = ?";
const READ_FOLLOWERS = `SELECT person, overridden, own_budget FROM people WHERE team = ? AND overridden <> ${OVERRIDE.firm}`;
const SAVE_KEY = "UPDATE access_keys SET budget = ?, allowance = ?, inherited = ?, changed = ? WHERE id = ?";

/** What a change would do to the limits as they are now. Unless its approver `mayLoosen`, an override only lowers. */
export async function planLimits(
  reader: Reader,
  team: string,
  asked: LimitChange,
  mayLoosen = true,
): Promise<LimitPlan> {
  const { person, key, budget, ceiling } = asked;
  if (isEmpty(asked)) throw new AccessError("invalid", "Name a limit to change, as in --daily-budget '$50'.");
  if ([person, key].filter((named) => named !== undefined).length !== (budget === undefined ? 0 : 1)) {
    throw new AccessError("invalid", "A budget goes with one person or one key, as in --person ana --budget '$5'.");
  }
  const [teams] = await reader.read<[TeamRow[]]>(readTeam(team));
  const before = foundTeam(teams, team);
  const after = teamAfter(before, asked);
  const parts = [planTeam(before, after, asked)];
  if (person !== undefined && budget !== undefined)
    parts.push(await planPerson(reader, before, after, person, budget, mayLoosen));
  if (key !== undefined && budget !== undefined) parts.push(await planKey(reader, team, key, budget));
  if (ceiling !== undefined) parts.push(await planCeiling(reader, team, ceiling));
  return {
    effects: parts.flatMap(({ effects }) => effects),
    async apply(current) {
      for (const part of parts) await part.apply(current);
    },
  };
}

function teamAfter(before: TeamRow, { dailyBudget, personBudget, concurrency }: LimitChange): TeamRow {
  const after = { ...before };
  if (dailyBudget !== undefined) after.daily_budget = dailyAmount(dailyBudget, "The team's budget");
  if (personBudget !== undefined) after.person_budget = dailyAmount(personBudget, "Each person's budget");
  if (concurrency !== undefined) after.concurrency = concurrency === "none" ? null : BigInt(concurrency);
  return after;
}

function planTeam(before: TeamRow, after: TeamRow, asked: LimitChange): LimitPlan {
  const { team, daily_budget, person_budget, concurrency } = after;
  const effects: Effect[] = [];
  if (asked.dailyBudget !== undefined) effects.push(dailyEffect("team's budget", before.daily_budget, daily_budget));
  if (asked.personBudget !== undefined)
    effects.push(dailyEffect("each person's budget", before.person_budget, person_budget));
  if (asked.concurrency !== undefined) {
    const [from, to] = [String(before.concurrency ?? "none"), String(concurrency ?? "none")];
    effects.push({ limit: "concurrency limit", from, to, direction: compare(before.concurrency, concurrency) });
  }
  return {
    effects,
    async apply(current) {
      if (effects.length === 0) return;
      current.write({ sql: SAVE_TEAM, parameters: [daily_budget, person_budget, concurrency, current.version, team] });
      await saveBudgets(current, [teamBudget(after)]);
      if (person_budget === before.person_budget) return;
      const [followers] = await current.read<[Omit<PersonRow, "team" | "role">[]]>({
        sql: READ_FOLLOWERS,
        parameters: [team],
      });
      await saveBudgets(
        current,
        followers.map((row) => personBudget(team, row.person, dailyBudgetOf(row, after))),
      );
    },
  };
}

async function planPerson(
  { read }: Reader,
  was: TeamRow,
  becomes: TeamRow,
  person: string,
  budget: string,
  mayLoosen: boolean,
): Promise<LimitPlan> {
  const { team } = was;
  const [people] = await read<[PersonRow[]]>(readPeople(team, [person]));
  const before = foundPerson(people, team, person);
  const follows = budget === "default";
  const wanted = {
    ...before,
    overridden: follows ? OVERRIDE.none : OVERRIDE.firm,
    own_budget: follows ? null : dailyAmount(budget, "A person's budget"),
  };
  const from = dailyBudgetOf(before, was);
  const direction = compare(from, dailyBudgetOf(wanted, becomes));
  // The same amount as an override would shield the person from the next cut in the default.
  const shields = direction === "same" && before.overridden === OVERRIDE.none && !follows;
  // One that loosens waits for a person, so it is shown as they would approve it.
  const loosens = shields || direction === "loosens";
  const after = follows || loosens || mayLoosen ? wanted : { ...wanted, overridden: OVERRIDE.lowering };
  const to = dailyBudgetOf(after, becomes);
  const text = (row: PersonRow, settings: TeamRow): string =>
    `${dailyText(dailyBudgetOf(row, settings))}${overrideApplies(row, settings) ? "" : " (default)"}`;
  return {
    effects: [
      {
        limit: `budget of ${person}`,
        from: text(before, was),
        to: text(after, becomes),
        direction: loosens ? "loosens" : compare(from, to),
      },
    ],
    async apply(current) {
      current.write(savePeople([after], current.version));
      await saveBudgets(current, [personBudget(team, person, to)]);
    },
  };
}

async function planKey({ read }: Reader, team: string, id: string, budget: string): Promise<LimitPlan> {
  const [[key, ...made]] = await read<[KeyRow[]]>(readFamily(id));
  if (key?.team !== team || key.revoked_ms !== null) {
    throw new AccessError(
      "not-found",
      `The team "${team}" has no key ${id} in use. "throttle key list" shows each key's team.`,
    );
  }
  const [from, to] = [key.allowance === null ? null : keyAllowance(key.allowance), keyAllowance(budget)];
  const after = { ...key, budget: to && keyBudgetId(id), allowance: to && allowanceText(to) };
  const leavesStored = key.budget !== null && from === null;
  return {
    effects: [
      {
        limit: `budget of key ${id}`,
        from: key.allowance ?? key.budget ?? "none",
        to: after.allowance ?? "none",
        direction: leavesStored ? "loosens" : compareAllowances(from, to),
      },
    ],
    async apply(current) {
      const family = new Map<string | null, KeyRow>([[id, after]]);
      for (const row of made)
        family.set(row.id, { ...row, inherited: JSON.stringify(budgetsOf(family.get(row.parent) ?? after)) });
      for (const row of family.values()) {
        current.write({
          sql: SAVE_KEY,
          parameters: [row.budget, row.allowance, row.inherited, current.version, row.id],
        });
      }
      const terms = to ?? (from && { recur: from.recur });
      if (terms) await saveBudgets(current, [keyBudget(id, terms)]);
    },
  };
}

async function planCeiling({ read, nowMs }: Reader, team: string, ceiling: string): Promise<LimitPlan> {
  if (team !== SERVER_TEAM) {
    throw new AccessError("invalid", `The ceiling is the whole server's. Ask for it in the team "${SERVER_TEAM}".`);
  }
  const budgets = [ceilingBudget(dailyAmount(ceiling, "The ceiling") ?? undefined)];
  const { changes } = await applyBudgets({ read, write: () => {} }, budgets, nowMs, { now: true });
  return { effects: changes.flatMap(budgetEffects), apply: (current) => saveBudgets(current, budgets) };
}
