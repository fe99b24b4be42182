import type { CommandSpec, Flag } from "../program/command-spec.ts";

export const SERVER_FLAGS: readonly Flag[] = [
  {
    syntax: "--server <url>",
    help: "a team's gateway, called with the key in THROTTLE_KEY, in place of the local database",
    env: "THROTTLE_SERVER",
  },
  { syntax: "--server-ca <path>", help: "a PEM file of the CA that signed its certificate", env: "THROTTLE_SERVER_CA" },
];

/** A command that calls `operate`. It takes the server's flags, and opens the database only if it has no server. */
export function operating(spec: CommandSpec): CommandSpec {
  return { ...spec, flags: [...(spec.flags ?? []), ...SERVER_FLAGS], needs: { ledger: "later", ...spec.needs } };
}
