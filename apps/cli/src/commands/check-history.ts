import type { HistoryQuery } from "@throttle/experiments/history";
import type { Context } from "../context/context.ts";
import { findChecks } from "../measuring/read-history.ts";
import { report } from "../measuring/report-check.ts";
import { LISTED_CHECKS } from "../program/flags.ts";
import { renderHistory } from "../render/check-history.ts";

export async function checkHistory(context: Context): Promise<number> {
  if (context.isGiven("share")) return (await import("./check-share.ts")).shareCheck(context);
  const checks = findChecks(context, await readQuery(context));
  return report(context, checks, () => renderHistory(checks));
}

/** Loading the flags' schemas takes longer than the listing, so it is left out when there is nothing to parse. */
async function readQuery(context: Context): Promise<HistoryQuery> {
  if (!context.oneOf("url") && !context.oneOf("limit")) return { limit: LISTED_CHECKS };
  const { url, limit } = context.flags((await import("../context/history-flags.ts")).historyFlags);
  return { endpoint: url?.display, limit };
}
