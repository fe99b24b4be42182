import { operating } from "../admin/server-flags.ts";
import type { CommandSpec, Flag } from "./command-spec.ts";

const TEAM: Flag = { syntax: "--team <name>", help: "by default your key's team, or default" };
const PAGE: readonly Flag[] = [
  { syntax: "--limit <n>", help: "how many, up to 1000", default: "50" },
  { syntax: "--after <place>", help: "carry on from the end of the last page" },
];
const DEFAULT_MODEL: Flag = { syntax: "--default-model <model>", help: "the model of a call that names none, or none" };
const TEAM_LIMITS: readonly Flag[] = [
  { syntax: "--daily-budget <amount>", help: "for the whole team each UTC day, as '$50', or none" },
  { syntax: "--person-budget <amount>", help: "for each person each UTC day, or none" },
  { syntax: "--concurrency <n>", help: "calls in flight for each person or machine, or none" },
];
const LIMITS: readonly Flag[] = [
  ...TEAM_LIMITS,
  { syntax: "--person <name>", help: "with --budget, one person's daily budget" },
  { syntax: "--key <id>", help: "with --budget, one key's" },
  { syntax: "--budget <amount>", help: "an amount or none; for a person also default; for a key as '$5/day'" },
  { syntax: "--ceiling <amount>", help: "the whole server's emergency limit, or none" },
  { syntax: "--reason <text>", help: "kept with the request and its receipt" },
];
const NOTE: Flag = { syntax: "--note <text>", help: "kept with the decision" };

/** A default of `--budget` or `--concurrency` in the file is for other commands, and must not change anyone's limit. */
function group(syntax: string, summary: string, subcommands: readonly CommandSpec[]): CommandSpec {
  return {
    group: "Govern",
    syntax,
    summary,
    subcommands: subcommands.map((spec) => operating({ ...spec, needs: { file: "places" } })),
  };
}

export const ACCESS_COMMANDS: readonly CommandSpec[] = [
  group("key", "make, list and revoke the keys that people and machines call the gateway with", [
    {
      syntax: "create",
      summary: "make a key, which is shown once",
      example:
        "throttle key create --person ana --budget '$5/day'\n  throttle key create --machine ci --team research --models 'gpt-*' --expires 90d",
      flags: [
        { syntax: "--person <name>", help: "who holds it; by default you, if you have a key" },
        { syntax: "--machine <name>", help: "the machine that holds it, or that its person uses it from" },
        TEAM,
        { syntax: "--role <role>", help: "owner, admin or member; a new person is a member" },
        { syntax: "--budget <amount|id>", help: "'$5/day', '$100/month', '$50' in all, or a stored budget" },
        { syntax: "--models <patterns>", help: "the models it may call, as 'gpt-*,claude-*'", repeatable: true },
        { syntax: "--lane <name>", help: "the lane of a call that names none" },
        { syntax: "--expires <when>", help: "as 12h, 30d or 2030-01-31; by default never" },
        { syntax: "--approver", help: "let this machine approve changes that tighten a limit" },
        { syntax: "--from <path>", help: "make many, all or none, from a JSON array of objects with these fields" },
      ],
      action: "createKey",
    },
    {
      syntax: "list",
      summary: "list keys, newest first",
      flags: [
        { syntax: "--team <name>", help: "only this team's" },
        { syntax: "--person <name>", help: "only this person's" },
        { syntax: "--machine <name>", help: "only those that name this machine" },
        { syntax: "--state <state>", help: "only active, expired or revoked ones" },
        ...PAGE,
      ],
      action: "listKeys",
    },
    {
      syntax: "revoke <id>",
      summary: "stop a key on every gateway; a leaked key can stand for its id",
      action: "revokeKey",
    },
  ]),
  group("team", "teams, their people and limits, and usage per person", [
    {
      syntax: "create <team>",
      summary: "create a team",
      example: "throttle team create research --owner olga --daily-budget '$50' --person-budget '$10'",
      flags: [{ syntax: "--owner <name>", help: "its first person" }, ...TEAM_LIMITS, DEFAULT_MODEL],
      action: "createTeam",
    },
    { syntax: "list", summary: "list teams", action: "listTeams" },
    {
      syntax: "show [team]",
      summary: "a team's limits, spending today and people",
      flags: [TEAM, ...PAGE],
      action: "showTeam",
    },
    {
      syntax: "set [team]",
      summary: "change limits or the default model",
      example: "throttle team set research --concurrency 4\n  throttle team set research --person ana --budget '$20'",
      flags: [TEAM, ...LIMITS, DEFAULT_MODEL],
      action: "setTeam",
    },
    {
      syntax: "role <person> <role>",
      summary: "add a person, or make them owner, admin or member",
      flags: [TEAM],
      action: "setRole",
    },
    {
      syntax: "remove <person>",
      summary: "remove a person and revoke their keys",
      flags: [TEAM],
      action: "removePerson",
    },
    {
      syntax: "usage [team]",
      summary: "what each person and machine used; a member sees their own",
      flags: [
        TEAM,
        { syntax: "--person <name>", help: "only this person's" },
        { syntax: "--days <n>", help: "how many UTC days, today included", default: "1" },
      ],
      action: "teamUsage",
    },
  ]),
  group("policy", "ask for, approve and look back on changes to limits", [
    {
      syntax: "request",
      summary: "ask for a change, which applies once it is approved",
      example: "throttle policy request --person ana --budget '$20' --reason 'evaluation week'",
      flags: [TEAM, ...LIMITS],
      action: "requestChange",
    },
    {
      syntax: "list",
      summary: "list requests and receipts, newest first",
      flags: [
        { syntax: "--team <name>", help: "only this team's" },
        { syntax: "--state <state>", help: "only pending, approved or rejected ones" },
        ...PAGE,
      ],
      action: "listChanges",
    },
    { syntax: "show <number>", summary: "one request, or its receipt", action: "showChange" },
    {
      syntax: "approve <number>",
      summary: "apply a request; loosening needs an owner's or admin's key",
      flags: [NOTE],
      action: "approveChange",
    },
    {
      syntax: "reject <number>",
      summary: "reject a request, or withdraw your own",
      flags: [NOTE],
      action: "rejectChange",
    },
  ]),
];
