import { DEFAULT_TEAM, SERVER_TEAM } from "@throttle/access";
import * as z from "zod";
import { operate } from "../admin/operate.ts";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { text } from "./flags.ts";

/** The team that was named, or else the caller's own. Those who can see every team get the default one. */
export async function chooseTeam(context: Context, argument?: string): Promise<string> {
  const { team = argument } = context.flags(z.object({ team: text }));
  if (argument !== undefined && team !== argument) throw new UsageError("Two teams are named. Leave one out.");
  if (team !== undefined) return team;
  if (context.takes("ceiling") && context.isGiven("ceiling")) return SERVER_TEAM;
  const [only, another] = (await operate(context, "team.list", {})).teams;
  return only && !another ? only.team : DEFAULT_TEAM;
}
