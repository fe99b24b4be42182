import { Command, Option } from "commander";
import { version } from "../../package.json";
import { stderr, stdout } from "../terminal/output.ts";
import { Terminal } from "../terminal/terminal.ts";
import type { CommandSpec, Flag } from "./command-spec.ts";
import { COMMANDS } from "./commands.ts";
import { FIRST_STEPS } from "./first-steps.ts";
import { JSON_FLAG, LOCATION_FLAGS } from "./flags.ts";

const USAGE_ERROR = 2;

export function buildProgram(): Command {
  const helpWidth = (): number => stdout.stream.columns ?? 100;
  const program = new Command("throttle")
    .version(version)
    .usage("<command> [options]")
    .commandsGroup("Help:")
    .helpCommand("help [command]", "the flags of one command")
    .enablePositionalOptions()
    .addHelpText("before", FIRST_STEPS)
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => stderr.write(text),
      getOutHelpWidth: helpWidth,
      getErrHelpWidth: helpWidth,
    })
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .showHelpAfterError("Add --help to see the usage. An amount with a $ needs single quotes.")
    .exitOverride(({ exitCode, message }) => {
      if (exitCode !== 0 && process.argv.includes("--json"))
        new Terminal(true).printError(message.replace(/^error: /, ""), USAGE_ERROR);
      process.exit(exitCode === 0 ? 0 : USAGE_ERROR);
    });
  for (const flag of [JSON_FLAG, ...LOCATION_FLAGS]) addFlag(program, flag);
  // Building every command's flags takes longer than some commands take to run.
  const named = COMMANDS.filter(({ syntax }) => syntax.split(" ")[0] === process.argv[2]);
  for (const spec of named.length > 0 ? named : COMMANDS) addCommand(program, spec);
  if (process.argv.length <= 2) {
    program.action(() => stdout.write(`${FIRST_STEPS}\nEvery command: throttle --help\n`));
  }
  return program;
}

function addCommand(parent: Command, spec: CommandSpec): void {
  const command = parent.command(spec.syntax, { isDefault: spec.isDefault }).description(spec.summary);
  if (spec.group) command.helpGroup(`${spec.group}:`);
  if (spec.example) command.addHelpText("after", `\nExample:\n  ${spec.example}`);
  if (spec.passThrough) command.passThroughOptions();
  if (spec.discreet) command.allowUnknownOption().allowExcessArguments();
  for (const subcommand of spec.subcommands ?? []) addCommand(command, subcommand);
  const { action, flags = [] } = spec;
  if (action === undefined) return;
  const json = flags.some(({ syntax }) => syntax.startsWith("--json")) ? [] : [JSON_FLAG];
  for (const flag of [...flags, ...json, ...LOCATION_FLAGS]) addFlag(command, flag);
  command.action(async () => {
    const { execute } = await import("./execute.ts");
    const typed = (flag: Flag): boolean =>
      command.getOptionValue(new Option(flag.syntax).attributeName()) !== undefined;
    const chosen = flags.find((flag) => flag.action && typed(flag))?.action ?? action;
    process.exitCode = await execute(command, chosen, spec.needs ?? {});
  });
}

function addFlag(command: Command, flag: Flag): void {
  const { syntax, help, default: preset, env, aliases = [], repeatable, negatable, group } = flag;
  const option = new Option(syntax, help);
  if (group) option.helpGroup(`${group}:`);
  if (preset !== undefined) option.default(preset, preset);
  if (env) option.env(env);
  if (repeatable) option.argParser((value, earlier: string[] = []) => [...earlier, value]);
  command.addOption(option);
  if (negatable) command.addOption(new Option(`--no-${option.name()}`).hideHelp());
  for (const alias of aliases) {
    command.addOption(new Option(option.isBoolean() ? alias : `${alias} <value>`).hideHelp());
    command.on(`option:${alias.slice(2)}`, (value = true) =>
      command.setOptionValueWithSource(option.attributeName(), value, "cli"),
    );
  }
}
