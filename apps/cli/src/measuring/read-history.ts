import { type Check, CheckHistory, type HistoryQuery, sameServer } from "@throttle/experiments/history";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { plural } from "../render/figures.ts";

/** How many of a server's latest checks a verdict may draw on. */
const MAX_EARLIER_CHECKS = 500;

/** A command may search several times, and meet the same damage each time. */
const damageReported = new WeakMap<Context, number>();

export function historyFolder(context: Context): string {
  return context.path("historyDir") ?? context.paths.checks;
}

export function historyOf(context: Context): CheckHistory {
  return new CheckHistory(historyFolder(context));
}

export function warnOfDamage(context: Context, damagedLines: number, file: string): void {
  if (damagedLines <= (damageReported.get(context) ?? 0)) return;
  damageReported.set(context, damagedLines);
  context.terminal.note(`warning: skipped ${plural(damagedLines, "damaged line")} in ${file}.`);
}

/** Newest first. */
export function findChecks(context: Context, query: HistoryQuery): Check[] {
  const history = historyOf(context);
  const { checks, damagedLines } = history.find(query);
  warnOfDamage(context, damagedLines, history.file);
  return checks;
}

/** The latest checks of these servers, oldest first. */
export function earlierChecks(context: Context, ...endpoints: string[]): Check[] {
  return checksOf(context, endpoints);
}

/** Those that there were when a past check was judged. */
export function checksBefore(context: Context, check: Check, baseline: Check): Check[] {
  return checksOf(context, [check.endpoint, baseline.endpoint], check.createdAt);
}

function checksOf(context: Context, endpoints: readonly string[], madeBefore?: string): Check[] {
  return endpoints
    .filter((endpoint, index) => endpoints.findIndex((other) => sameServer(other, endpoint)) === index)
    .flatMap((endpoint) => findChecks(context, { endpoint, madeBefore, limit: MAX_EARLIER_CHECKS }).reverse())
    .sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt));
}

export function checkWithId(context: Context, id: string): Check {
  const [found] = findChecks(context, { id, limit: 1 });
  if (found) return found;
  throw new UsageError(`There is no check "${id}". "throttle check --history" lists them.`);
}

/** The latest check, for a price. A broken model's is not taken unasked. */
export function checkToPriceBy(context: Context, model: string | undefined): Check | undefined {
  const [latest] = findChecks(context, { model, limit: 1 });
  if (latest?.judged?.verdict !== "output-changed") return latest;
  throw new UsageError(
    `The model's output changed in the latest check, so its cost may mislead. Check again, or name a check by its id. This one's is ${latest.id}.`,
  );
}
