import { type Check, CheckHistory } from "@throttle/experiments";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { plural } from "../render/figures.ts";

export function historyOf(context: Context): CheckHistory {
  return new CheckHistory(context.path("historyDir") ?? context.paths.checks);
}

/** Oldest first. */
export async function readChecks(context: Context): Promise<Check[]> {
  const history = historyOf(context);
  const { checks, damagedLines } = await history.read();
  if (damagedLines > 0)
    context.terminal.note(`warning: skipped ${plural(damagedLines, "damaged line")} in ${history.file}.`);
  return checks;
}

export function checkWithId(checks: readonly Check[], id: string): Check {
  const found = checks.find((check) => check.id === id);
  if (found) return found;
  throw new UsageError(`There is no check "${id}". "throttle check --history" lists them.`);
}
