import type { Needs } from "../context/context.ts";
import type { Action } from "./execute.ts";

export interface Flag {
  /** As commander takes it: `--port <number>`. */
  syntax: string;
  help: string;
  default?: string;
  env?: string;
  aliases?: readonly string[];
  repeatable?: boolean;
  /** It also has a `--no-` form. */
  negatable?: boolean;
  /** Its heading in `--help`. */
  group?: string;
  /** What runs in place of the command's own action when this flag is typed. */
  action?: Action;
}

/** A command as data, so that `--help` loads none of the code behind it. */
export interface CommandSpec {
  /** With its arguments: `set <model>`. */
  syntax: string;
  summary: string;
  group?: string;
  example?: string;
  flags?: readonly Flag[];
  /** Whatever follows the first argument belongs to another program. */
  passThrough?: boolean;
  /** A stray word may be a secret, so the command refuses it itself. The parser's message would repeat it. */
  discreet?: boolean;
  /** It runs when its parent is given no subcommand. */
  isDefault?: boolean;
  subcommands?: readonly CommandSpec[];
  action?: Action;
  needs?: Needs;
}
