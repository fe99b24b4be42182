import * as z from "zod";
import { limitSchema, lineOf, nameSchema, roleSchema } from "../fields.ts";
import { operation } from "../operation.ts";
import { limitFields, teamLimitFields } from "../policy/limits.ts";
import { requestDocument } from "../policy/request-rows.ts";
import { removePerson, setRole } from "./people.ts";
import { listTeams, showTeam, teamDetailDocument, teamDocument, teamListDocument } from "./read-teams.ts";
import { createTeam, setTeam } from "./teams.ts";
import { readUsage, usageDocument } from "./usage.ts";

const DAYS = "must be a whole number from 1 to 366";
const [team, person] = [nameSchema, nameSchema];
const defaultModel = lineOf(200).optional().describe("The model of a call that names none, or none");

export const TEAM_OPERATIONS = [
  operation({
    name: "team.create",
    method: "POST",
    path: "/teams",
    summary: "Create a team",
    input: z.strictObject({ team, owner: person.optional(), defaultModel, ...teamLimitFields }),
    output: teamDocument.extend({ owner: z.string().nullable() }),
    run: createTeam,
  }),
  operation({
    name: "team.list",
    method: "GET",
    path: "/teams",
    summary: "List the teams that the caller can see",
    input: z.strictObject({}),
    output: teamListDocument,
    run: listTeams,
  }),
  operation({
    name: "team.show",
    method: "GET",
    path: "/teams/{team}",
    summary: "Show a team's limits, its spending today and its people",
    input: z.strictObject({ team, limit: limitSchema, after: person.optional() }),
    output: teamDetailDocument,
    run: showTeam,
  }),
  operation({
    name: "team.set",
    method: "PATCH",
    path: "/teams/{team}",
    summary: "Set the default model, and file and approve a change to limits in one step",
    input: z.strictObject({ team, defaultModel, ...limitFields, reason: lineOf(500).optional() }),
    output: teamDocument.extend({ request: requestDocument.nullable() }),
    run: setTeam,
  }),
  operation({
    name: "team.role",
    method: "PUT",
    path: "/teams/{team}/people/{person}",
    summary: "Add a person, or change their role",
    input: z.strictObject({ team, person, role: roleSchema }),
    output: z.object({
      team: z.string(),
      person: z.string(),
      role: roleSchema,
      needsNewKey: z.boolean().describe("Whether none of their active keys can act in that role"),
    }),
    run: setRole,
  }),
  operation({
    name: "team.usage",
    method: "GET",
    path: "/teams/{team}/usage",
    summary: "Show what each person and machine used. A member sees their own",
    input: z.strictObject({
      team,
      person: person.optional(),
      days: z.coerce.number<number | string>(DAYS).int(DAYS).min(1, DAYS).max(366, DAYS).default(1),
    }),
    output: usageDocument,
    run: readUsage,
  }),
] as const;

/** It is not in the list, because an app that has more for a person, such as grants, must take that away too. */
export const REMOVE_PERSON = operation({
  name: "team.remove",
  method: "DELETE",
  path: "/teams/{team}/people/{person}",
  summary: "Remove a person and revoke their keys",
  input: z.strictObject({ team, person }),
  output: z.object({ team: z.string(), person: z.string(), revoked: z.array(z.string()) }),
  run: removePerson,
});
