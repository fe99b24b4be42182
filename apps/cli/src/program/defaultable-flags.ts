import type { CommandSpec, Flag } from "./command-spec.ts";
import { COMMANDS } from "./commands.ts";

/** Neither a key nor a promise about one run belongs in a file, and the file cannot choose the format of its own error messages. */
const NOT_FROM_FILE = [
  "api-key",
  "restarted",
  "calibrate",
  "attest-same-deployment-exclusive-metrics",
  "json",
  "share",
  "expect",
  "baseline",
  "candidate",
];

/** The flags that the file's `defaults` may set. One that several commands take is listed for each. */
export function defaultableFlags(specs: readonly CommandSpec[] = COMMANDS): (Flag & { name: string })[] {
  return specs
    .filter(({ needs }) => needs?.file === undefined)
    .flatMap(({ flags = [], subcommands = [] }) => [
      ...flags.map((flag) => ({ ...flag, name: flag.syntax.replace(/^--| .*/g, "") })),
      ...defaultableFlags(subcommands),
    ])
    .filter(({ name, action }) => action === undefined && !NOT_FROM_FILE.includes(name));
}
