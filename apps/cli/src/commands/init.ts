import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { definitionSchema } from "@throttle/ledger";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";

export async function init(context: Context): Promise<number> {
  const path = context.path("configFile") ?? context.paths.configFile;
  const zone = localZone();
  const timeZone = zone ?? "UTC";
  const anchor = `${new Date().toLocaleDateString("sv", { timeZone }).slice(0, 7)}-01`;
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(path, starter(timeZone, anchor), {
      flag: "wx",
      mode: 0o600,
    });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    throw new UsageError(
      code === "EEXIST" && syscall === "open"
        ? `${path} already exists, and was left as it is. Edit it, or name a new file with --config-file.`
        : `Cannot write ${path} (${code}). Name a file that you can write with --config-file.`,
    );
  }
  if (zone === undefined)
    context.terminal.note(
      "This machine's time zone has no full name, so the file says UTC. Change it to one such as America/New_York.",
    );
  const flag =
    context.givenBy("configFile") === "cli" ? "\nGive each the same --config-file, or set THROTTLE_CONFIG." : "";
  return context.terminal.print(
    { file: path },
    () => `Wrote ${path}

Next
  1. Put your own amount in it
  2. See what it would store   throttle config diff
  3. Store it                  throttle config apply
  4. Govern calls with it      throttle proxy --backend-url http://localhost:8000${flag}`,
  );
}

/** POSIX zones that follow one place's clocks. Older versions of Node.js give them under these names. */
const FULL_NAMES: Record<string, string> = {
  EST5EDT: "America/New_York",
  CST6CDT: "America/Chicago",
  MST7MDT: "America/Denver",
  PST8PDT: "America/Los_Angeles",
};

/** Undefined unless the file's loader would take it. */
function localZone(): string | undefined {
  const { timeZone = "" } = new Intl.DateTimeFormat().resolvedOptions();
  const timezone = FULL_NAMES[timeZone] ?? timeZone;
  const trial = definitionSchema().safeParse({ id: "main", amount: "1", period: { recur: "monthly", timezone } });
  return trial.success ? timezone : undefined;
}

function starter(timezone: string, anchor: string): string {
  return `version: 1

defaults:                   # the default of any flag
  budget: main

budgets:                    # in force once "throttle config apply" has stored them
  main:
    amount: $100
    period:
      recur: monthly        # or daily, weekly, or "every: 2 weeks"
      timezone: ${timezone}
      anchor: ${anchor}    # the first day that it applies
    pacing: linear          # spread over the period; none is a plain cap
    borrow: 72h             # how far ahead of that pace it may spend
    # rollover: { mode: credit, cap: { percent: 25 } }

  # agents:                 # its spending also counts in main
  #   parent: main
  #   amount: $25
  #   borrow: 72h

# pools:                    # where "throttle proxy" sends calls, in place of --backend-url
#   openai:
#     accounts:
#       - url: https://api.openai.com/v1

# prices:                   # dollars per million tokens
#   my-model: { input: 3, output: 15, max-output: 8192 }
`;
}
