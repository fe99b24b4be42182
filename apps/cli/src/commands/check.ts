import { type Comparison, checkOf, compareCheck, sameServer } from "@throttle/experiments";
import type { Context } from "../context/context.ts";
import { checkFlags } from "../context/flag-schemas.ts";
import { checkWithId, earlierChecks, historyOf } from "../measuring/read-history.ts";
import { readTarget } from "../measuring/read-target.ts";
import { report } from "../measuring/report-check.ts";
import { runMeasurement } from "../measuring/run-measurement.ts";
import { checkDocument, renderCheck } from "../render/check.ts";

const COSTLIER = 4;
const NOT_JUDGED = 5;

export async function check(context: Context): Promise<number> {
  const flags = context.flags(checkFlags);
  const { concurrency, blocks, requestsPerBlock = Math.max(4, 2 * concurrency), metric } = flags;
  const chosen = flags.against === undefined ? undefined : checkWithId(context, flags.against);
  const checks = earlierChecks(context, readTarget(context).target.url.display, ...(chosen ? [chosen.endpoint] : []));

  const measurement = await runMeasurement(context, { blocks, requestsPerBlock, concurrency });
  if (typeof measurement === "number") return measurement;
  const setup = { label: flags.label, gpus: flags.gpus, config: Object.fromEntries(flags.config) };
  const current = checkOf(measurement, setup, new Date());
  const baseline = chosen ?? checks.findLast(({ endpoint }) => sameServer(endpoint, current.endpoint));
  const comparison = baseline && compareCheck(current, baseline, checks, metric);
  const result = { check: current, comparison, metric, saved: !flags.noSave };
  // The measurement is shown even if it cannot be saved.
  const saveError = flags.noSave
    ? undefined
    : await historyOf(context)
        .add(current)
        .catch((error: Error) => error);
  if (saveError) result.saved = false;
  const reported = report(context, checkDocument(result), () => renderCheck(result));
  if (saveError) throw saveError;
  return reported || gate(comparison, flags.failIfCostlier);
}

function gate(comparison: Comparison | undefined, percent: number | undefined): number {
  if (comparison === undefined || percent === undefined) return 0;
  const { verdict, costChangePercent: change } = comparison;
  if (change === undefined || verdict === "not-calibrated" || verdict === "output-changed") return NOT_JUDGED;
  return verdict === "more-expensive" && change.estimate >= percent ? COSTLIER : 0;
}
