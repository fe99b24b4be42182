import { writeFile } from "node:fs/promises";
import { type Check, type Comparison, checkOf, compareCheck, sameServer } from "@throttle/experiments";
import { serverUrlSchema } from "@throttle/protocols";
import type { Context } from "../context/context.ts";
import { checkFlags, listFlags } from "../context/flag-schemas.ts";
import { checkWithId, historyOf, readChecks } from "../measuring/read-history.ts";
import { runMeasurement } from "../measuring/run-measurement.ts";
import { checkDocument, renderCheck, renderHistory } from "../render/check.ts";
import { toJson } from "../terminal/terminal.ts";

const COSTLIER = 4;
const NOT_JUDGED = 5;

export async function check(context: Context): Promise<number> {
  const flags = context.flags(checkFlags);
  const { concurrency, blocks, requestsPerBlock = Math.max(4, 2 * concurrency), metric } = flags;
  const checks = await readChecks(context);
  if (flags.history) return listHistory(context, checks);
  const chosen = flags.against === undefined ? undefined : checkWithId(checks, flags.against);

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
  const reported = await report(context, checkDocument(result), () => renderCheck(result));
  if (saveError) throw saveError;
  return reported || gate(comparison, flags.failIfCostlier);
}

function listHistory(context: Context, checks: readonly Check[]): Promise<number> {
  const { url, limit } = context.flags(listFlags.extend({ url: serverUrlSchema.optional() }));
  const listed = checks.filter(({ endpoint }) => url === undefined || sameServer(endpoint, url.display));
  const newest = listed.slice(-limit).reverse();
  return report(context, newest, () => renderHistory(newest));
}

async function report(context: Context, document: unknown, render: () => string): Promise<number> {
  context.terminal.print(document, render);
  const path = context.path("json");
  if (path === undefined) return 0;
  return writeFile(path, `${toJson(document)}\n`).then(
    () => 0,
    ({ code }: NodeJS.ErrnoException) =>
      context.terminal.fail(`Cannot write ${path} (${code}). Give --json another path.`, 1),
  );
}

function gate(comparison: Comparison | undefined, percent: number | undefined): number {
  if (comparison === undefined || percent === undefined) return 0;
  const { verdict, costChangePercent: change } = comparison;
  if (change === undefined || verdict === "not-calibrated" || verdict === "output-changed") return NOT_JUDGED;
  return verdict === "more-expensive" && change.estimate >= percent ? COSTLIER : 0;
}
