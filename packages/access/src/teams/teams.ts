import { AccessError } from "../access-error.ts";
import { type Actor, requireRole, SERVER_TEAM } from "../actor.ts";
import { saveBudgets, teamBudget } from "../budgets.ts";
import { type Change, change } from "../change.ts";
import { isEmpty, type LimitChange } from "../policy/limits.ts";
import type { RequestDocument } from "../policy/request-rows.ts";
import { setLimits } from "../policy/requests.ts";
import type { AccessServices } from "../services.ts";
import { enrol } from "./people.ts";
import { describeTeam, type TeamDocument } from "./read-teams.ts";
import { foundTeam, readTeam, type TeamRow } from "./team-rows.ts";

type Settings = LimitChange & { team: string; defaultModel?: string; reason?: string };

const CREATE = "INSERT INTO teams (team, changed) VALUES (?, 0) ON CONFLICT DO NOTHING RETURNING team";
const SET_MODEL = "UPDATE teams SET default_model = ?, changed = ? WHERE team = ?";

export function createTeam(
  services: AccessServices,
  asking: Actor,
  { owner, ...settings }: Settings & { owner?: string },
): Promise<TeamDocument & { owner: string | null }> {
  return change(services, asking, async (current) => {
    const { team } = settings;
    requireRole(current.actor, SERVER_TEAM, "admin", "Creating a team");
    const [created] = await current.read<[unknown[]]>({ sql: CREATE, parameters: [team] });
    if (created.length === 0) {
      throw new AccessError("conflict", `There is already a team "${team}". Change it with: throttle team set ${team}`);
    }
    const { row } = await applySettings(current, settings);
    await saveBudgets(current, [teamBudget(row)]);
    if (owner !== undefined) await enrol(current, row, [{ person: owner, role: "owner" }]);
    return { ...describeTeam(row), owner: owner ?? null };
  });
}

/** The default model is no limit, so it always applies. `request` is pending if the limits did not. */
export function setTeam(
  services: AccessServices,
  asking: Actor,
  settings: Settings,
): Promise<TeamDocument & { request: RequestDocument | null }> {
  return change(services, asking, async (current) => {
    const { team, reason, ...rest } = settings;
    if (current.actor.kind === "person" && current.actor.team === team && current.actor.role === "member") {
      throw new AccessError(
        "forbidden",
        'Only an owner or admin changes a team. Ask for a change with "throttle policy request".',
      );
    }
    requireRole(current.actor, team, "admin", "Changing a team");
    if (isEmpty(rest)) throw new AccessError("invalid", "Name a setting to change, as in --daily-budget '$50'.");
    const { row, request } = await applySettings(current, settings);
    return { ...describeTeam(row), request };
  });
}

async function applySettings(
  current: Change,
  { team, defaultModel, reason, ...limits }: Settings,
): Promise<{ row: TeamRow; request: RequestDocument | null }> {
  if (defaultModel !== undefined) {
    current.write({
      sql: SET_MODEL,
      parameters: [defaultModel === "none" ? null : defaultModel, current.version, team],
    });
  }
  const request = isEmpty(limits) ? null : await setLimits(current, team, limits, reason);
  const [teams] = await current.read<[TeamRow[]]>(readTeam(team));
  return { row: foundTeam(teams, team), request };
}
