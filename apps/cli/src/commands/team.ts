import type { Role } from "@throttle/access";
import * as z from "zod";
import { chooseTeam } from "../access/choose-team.ts";
import { limitFlags, pageFlags, teamLimitFlags, text } from "../access/flags.ts";
import { operate } from "../admin/operate.ts";
import type { Context } from "../context/context.ts";
import { wholeNumber } from "../context/whole-number.ts";
import { renderRemoved, renderTeam, renderTeamMade, renderTeamSet, renderTeams } from "../render/access/teams.ts";
import { renderUsage } from "../render/access/usage.ts";

const NOT_IN_FORCE = 3;

export async function createTeam(context: Context): Promise<number> {
  const [team = ""] = context.args;
  const flags = context.flags(z.object({ owner: text, defaultModel: text, ...teamLimitFlags }));
  const made = await operate(context, "team.create", { team, ...flags });
  return context.terminal.print(made, () => renderTeamMade(made));
}

export async function listTeams(context: Context): Promise<number> {
  const listed = await operate(context, "team.list", {});
  return context.terminal.print(listed, () => renderTeams(listed));
}

export async function showTeam(context: Context): Promise<number> {
  const page = context.flags(z.object(pageFlags));
  const shown = await operate(context, "team.show", { team: await chooseTeam(context, context.args[0]), ...page });
  return context.terminal.print(shown, () => renderTeam(shown));
}

export async function setTeam(context: Context): Promise<number> {
  const flags = context.flags(z.object({ defaultModel: text, ...limitFlags }));
  const set = await operate(context, "team.set", { team: await chooseTeam(context, context.args[0]), ...flags });
  context.terminal.print(set, () => renderTeamSet(set, flags.defaultModel !== undefined));
  return set.request?.state === "pending" ? NOT_IN_FORCE : 0;
}

export async function setRole(context: Context): Promise<number> {
  const [person = "", role] = context.args;
  const set = await operate(context, "team.role", { team: await chooseTeam(context), person, role: role as Role });
  const now = `${set.person} is now ${set.role === "member" ? "a" : "an"} ${set.role} of ${set.team}.`;
  const next = `They need a new key to act as one: throttle key create --team ${set.team} --person ${set.person}`;
  return context.terminal.print(set, () => (set.needsNewKey ? `${now}\n${next}` : now));
}

export async function removePerson(context: Context): Promise<number> {
  const [person = ""] = context.args;
  const removed = await operate(context, "team.remove", { team: await chooseTeam(context), person });
  return context.terminal.print(removed, () => renderRemoved(removed));
}

export async function teamUsage(context: Context): Promise<number> {
  const flags = context.flags(z.object({ person: text, days: wholeNumber(1, 366) }));
  const usage = await operate(context, "team.usage", { team: await chooseTeam(context, context.args[0]), ...flags });
  return context.terminal.print(usage, () => renderUsage(usage));
}
