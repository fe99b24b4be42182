import type { TeamDocument } from "@throttle/access";
import type { OutputOf } from "../../admin/operate.ts";
import { table } from "../../terminal/table.ts";
import { count, plural } from "../figures.ts";
import { effectsTable, renderRequest } from "./policy.ts";
import { dailyText, usdText, withNext } from "./words.ts";

const SETTINGS = ["team's budget", "each person's", "concurrency", "default model"];

function settingsOf({ dailyBudgetUsd, personBudgetUsd, concurrency, defaultModel }: TeamDocument): string[] {
  return [dailyText(dailyBudgetUsd), dailyText(personBudgetUsd), String(concurrency ?? "none"), defaultModel ?? "none"];
}

function settingsTable(team: TeamDocument): string {
  return table(
    [],
    settingsOf(team).map((value, index) => [SETTINGS[index] ?? "", value]),
    "  ",
  );
}

export function renderTeamMade(made: OutputOf<"team.create">): string {
  const { team, owner } = made;
  return [
    `Created the team ${team}${owner === null ? "" : `, owned by ${owner}`}.`,
    settingsTable(made),
    `Next: throttle key create --team ${team} --person ${owner ?? "NAME --role owner"}`,
  ].join("\n");
}

export function renderTeams({ teams }: OutputOf<"team.list">): string {
  return table(
    ["team", ">people", ...SETTINGS],
    teams.map((team) => [team.team, count(team.people), ...settingsOf(team)]),
    "  ",
  );
}

export function renderTeam(shown: OutputOf<"team.show">): string {
  const { spentUsd, heldUsd, unknownCount } = shown.today;
  const unknown = unknownCount > 0 ? `, with ${plural(unknownCount, "call")} of unknown cost` : "";
  const people = shown.people.map(({ person, role, dailyBudgetUsd, overridden }) => [
    person,
    role,
    `${dailyText(dailyBudgetUsd)}${overridden ? " (their own)" : ""}`,
  ]);
  const lines = [
    `${shown.team}: ${usdText(spentUsd)}${unknown && "+"} spent and ${usdText(heldUsd)} held today (UTC)${unknown}`,
    settingsTable(shown),
    "",
    people.length > 0 ? table(["person", "role", "budget"], people, "  ") : "  No people.",
  ];
  return withNext(lines.join("\n"), shown.next);
}

export function renderTeamSet({ team, defaultModel, request }: OutputOf<"team.set">, modelSet: boolean): string {
  const lines = modelSet ? [`The default model of ${team} is now ${defaultModel ?? "none"}.`] : [];
  if (request?.state === "pending") lines.push(renderRequest(request));
  else if (request) lines.push(`In force now for the team ${team} (receipt ${request.id}).`, effectsTable(request));
  return lines.join("\n");
}

export function renderRemoved(removed: OutputOf<"team.remove">): string {
  const { person, team, revoked, ungranted, theirs, stopped, delivered } = removed;
  const lines = [`Removed ${person} from ${team}, and revoked ${plural(revoked.length, "key")}.`];
  if (ungranted.length > 0) lines.push(`They can no longer lease ${ungranted.join(", ")}.`);
  if (stopped > 0) lines.push(`That ended ${plural(stopped, "lease")}.`);
  if (delivered.length > 0)
    lines.push(
      `They were given the present value of ${delivered.join(", ")}. Each works until it is rotated at its provider.`,
    );
  if (theirs.length > 0)
    lines.push(
      `Their own secrets are no longer used: ${theirs.join(", ")}. Nobody can have that name until each is deleted or granted to it again.`,
    );
  return lines.join("\n");
}
