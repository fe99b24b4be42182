import { writeFileSync } from "node:fs";
import type { Context } from "../context/context.ts";
import { toJson } from "../terminal/terminal.ts";

/** Prints a result of `check`, whose --json may also name a file to write. Gives the exit code. */
export function report(context: Context, document: unknown, render: () => string): number {
  context.terminal.print(document, render);
  const path = context.path("json");
  try {
    if (path !== undefined) writeFileSync(path, `${toJson(document)}\n`);
    return 0;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return context.terminal.fail(`Cannot write ${path} (${code}). Give --json another path.`, 1);
  }
}
