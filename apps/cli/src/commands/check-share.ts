import { type Check, compareCheck } from "@throttle/experiments";
import type { Context } from "../context/context.ts";
import { shareFlags } from "../context/flag-schemas.ts";
import { historyFlags } from "../context/history-flags.ts";
import { UsageError } from "../context/usage-error.ts";
import { checksBefore, checkWithId, findChecks } from "../measuring/read-history.ts";
import { report } from "../measuring/report-check.ts";
import { summaryOf } from "../measuring/summarise-check.ts";
import type { JudgedCheck } from "../render/check-summary.ts";

/** Summarises a past check, and sends nothing. */
export async function shareCheck(context: Context): Promise<number> {
  const { shareId } = context.flags(shareFlags);
  const check = shareId === undefined ? latestCheck(context) : checkWithId(context, shareId);
  const share = summaryOf(judgedAgain(context, check));
  return report(context, { id: check.id, share }, () => share);
}

function latestCheck(context: Context): Check {
  const [latest] = findChecks(context, { endpoint: context.flags(historyFlags).url?.display, limit: 1 });
  if (latest) return latest;
  throw new UsageError('There is no check to share. "throttle check --url URL --gpu-hourly-rate DOLLARS" makes one.');
}

function judgedAgain(context: Context, check: Check): JudgedCheck {
  const { judged, ...measured } = check;
  if (judged === undefined) return { check, comparison: undefined, metric: "output" };
  const [baseline] = findChecks(context, { id: judged.baselineId, limit: 1 });
  if (!baseline) context.terminal.note(`warning: its baseline, ${judged.baselineId}, is no longer in the history.`);
  const comparison =
    baseline && compareCheck(measured, baseline, checksBefore(context, check, baseline), judged.metric);
  return { check, comparison, metric: judged.metric };
}
