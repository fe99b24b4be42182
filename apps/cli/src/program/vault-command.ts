import { operating } from "../admin/server-flags.ts";
import type { CommandSpec, Flag } from "./command-spec.ts";

const FROM_ENV: Flag = {
  syntax: "--from-env <variable>",
  help: "take the value from this variable, not a prompt or stdin",
};
const LIMIT: Flag = { syntax: "--limit <n>", help: "how many to list", default: "50" };
const PARTY = "gateway, operator, team:TEAM, person:TEAM:NAME or machine:TEAM:NAME";

const TERMS: readonly Flag[] = [
  { syntax: "--owner <who>", help: "who manages it besides the admins, as person:TEAM:NAME" },
  { syntax: "--rotate-every <time>", help: "when it falls due for rotation, such as 90d, or none" },
  { syntax: "--max-lease <time>", help: "the provider's limit on a lease, such as 1h, or none" },
];

const LEASE: readonly Flag[] = [
  { syntax: "--for <time>", help: "how long the lease lasts, such as 15m (8h, or the provider's limit)" },
  { syntax: "--purpose <text>", help: "what it is for, for the audit log" },
];

const OPERATING: readonly CommandSpec[] = [
  {
    syntax: "set <name>",
    summary: "store a secret, from a hidden prompt, stdin or a variable",
    example: "throttle vault set openai",
    flags: [
      FROM_ENV,
      { syntax: "--scope <scope>", help: "server, team:TEAM or person:TEAM:NAME (the widest that you administer)" },
      ...TERMS,
      { syntax: "--no-gateway", help: "do not grant it to the gateways" },
    ],
    discreet: true,
    action: "setSecret",
  },
  {
    syntax: "rotate <name>",
    summary: "replace its value, with no restart",
    flags: [FROM_ENV],
    discreet: true,
    action: "rotateSecret",
  },
  { syntax: "edit <name>", summary: "change its owner, rotation or longest lease", flags: TERMS, action: "editSecret" },
  {
    syntax: "list",
    summary: "the secrets that you manage or are granted",
    isDefault: true,
    discreet: true,
    action: "listSecrets",
  },
  { syntax: "show <name>", summary: "all about one, but never its value", action: "showSecret" },
  {
    syntax: "grant <name>",
    summary: "let someone lease it",
    example: "throttle vault grant deploy --to machine:research:ci",
    flags: [{ syntax: "--to <who>", help: PARTY }],
    action: "grantSecret",
  },
  {
    syntax: "revoke <name>",
    summary: "stop its delivery, and list who has it already",
    flags: [
      { syntax: "--from <who>", help: `all, ${PARTY}` },
      { syntax: "--lease <id>", help: "end this one lease, and leave the grants" },
    ],
    action: "revokeSecret",
  },
  { syntax: "delete <name>", summary: "remove it for good, and list who has it already", action: "deleteSecret" },
  {
    syntax: "exec <command...>",
    summary: "run a program with secrets in its environment, until their lease ends",
    example: "throttle vault exec --env OPENAI_API_KEY=openai --for 1h -- python job.py",
    flags: [
      { syntax: "--env <VARIABLE=name>", help: "a variable, and the secret for it; repeat for more", repeatable: true },
      ...LEASE,
    ],
    passThrough: true,
    action: "execWithSecrets",
  },
  {
    syntax: "file <name> <path>",
    summary: "keep a secret in an owner-only file, until its lease ends",
    flags: [
      ...LEASE,
      { syntax: "--renew", help: "take a new lease before each one ends, while the grant lasts" },
      { syntax: "--replace", help: "write over a file that is already there" },
    ],
    action: "keepSecretFile",
  },
  {
    syntax: "leases [name]",
    summary: "who holds what, and why",
    flags: [{ syntax: "--all", help: "also those that have ended" }, LIMIT],
    action: "listLeases",
  },
  {
    syntax: "audit [name]",
    summary: "what was done, and by whom",
    flags: [LIMIT, { syntax: "--before <number>", help: "start from before this event" }],
    action: "showAudit",
  },
];

export const VAULT_COMMAND: CommandSpec = {
  group: "Govern",
  syntax: "vault",
  summary: "keep provider keys and other secrets sealed, and lease them out",
  subcommands: [
    ...OPERATING.map((spec) => operating({ ...spec, needs: { file: "places" } })),
    {
      syntax: "rotate-master",
      summary: "seal every secret with a new master key",
      flags: [
        { syntax: "--prepare", help: "only add the new key to its file, to copy to other hosts first" },
        { syntax: "--force", help: "go ahead though a running gateway may not have the new key" },
      ],
      action: "rotateMaster",
      needs: { file: "places" },
    },
  ],
};
