import { checkOf, judgeCheck, monthlyOf, usualRequestsPerBlock } from "@throttle/experiments";
import type { Context } from "../context/context.ts";
import { checkFlags } from "../context/flag-schemas.ts";
import { gate } from "../measuring/gate.ts";
import { checkWithId, earlierChecks, historyOf } from "../measuring/read-history.ts";
import { readKey, readTarget } from "../measuring/read-target.ts";
import { report } from "../measuring/report-check.ts";
import { runMeasurement } from "../measuring/run-measurement.ts";
import { summaryOf } from "../measuring/summarise-check.ts";
import { checkDocument, renderCheck } from "../render/check.ts";

export async function check(context: Context): Promise<number> {
  const flags = context.flags(checkFlags);
  const { concurrency, blocks, requestsPerBlock = usualRequestsPerBlock(concurrency), metric } = flags;
  const chosen = flags.against === undefined ? undefined : checkWithId(context, flags.against);
  const checks = earlierChecks(context, readTarget(context).target.url.display, ...(chosen ? [chosen.endpoint] : []));

  const measurement = await runMeasurement(context, { blocks, requestsPerBlock, concurrency, netTags: true });
  if (typeof measurement === "number") return measurement;
  const { label, gpus, restarted, monthlyTokens } = flags;
  const setup = { label, gpus, restarted, config: Object.fromEntries(flags.config) };
  const { check: current, comparison } = judgeCheck(checkOf(measurement, setup, new Date()), checks, {
    metric,
    against: chosen,
    gatePercent: flags.failIfCostlier,
  });
  const monthly =
    monthlyTokens === undefined ? undefined : monthlyOf(monthlyTokens, current.usdPerMillion[metric], comparison);
  const result = { check: current, comparison, metric, monthly, saved: !flags.noSave };
  // The measurement is shown even if it cannot be saved.
  const saveError = flags.noSave
    ? undefined
    : await historyOf(context)
        .add(current)
        .catch((error: Error) => error);
  if (saveError) result.saved = false;
  const share = flags.share ? summaryOf(result, readKey(context, false)) : undefined;
  const render = (): string => renderCheck(result) + (share ? `\n\n${share}` : "");
  const reported = report(context, { ...checkDocument(result), share }, render);
  if (saveError) throw saveError;
  return reported || gate(comparison, flags.failIfCostlier);
}
