import { type AbPlan, type AbSpec, Calibrations, type HostGap, monthlyOf, planAb, runAb } from "@throttle/experiments";
import * as z from "zod";
import type { Context } from "../context/context.ts";
import { checkFlags } from "../context/flag-schemas.ts";
import { UsageError } from "../context/usage-error.ts";
import { switchedOn } from "../context/values.ts";
import { chooseSwitcher } from "../measuring/choose-switcher.ts";
import { gate } from "../measuring/gate.ts";
import { readAb } from "../measuring/read-ab.ts";
import { historyFolder, warnOfDamage } from "../measuring/read-history.ts";
import { failNotRun, watching } from "../measuring/watch.ts";
import { abDocument, calibrationDocument, renderAb, renderCalibration } from "../render/ab.ts";

const verdictFlags = z.object({
  ...checkFlags.pick({ monthlyTokens: true }).shape,
  calibrate: switchedOn,
});

export async function ab(context: Context): Promise<number> {
  const { monthlyTokens, calibrate } = context.flags(verdictFlags);
  const spec = await readAb(context);
  const plan = planAb(spec);
  if ("problem" in plan) throw new UsageError(`${plan.problem}. Nothing was sent.`);
  if (monthlyTokens !== undefined && spec.baseline.hourlyRate === undefined)
    throw new UsageError("--monthly-tokens needs a price. Give --gpu-hourly-rate.");
  const store = calibrationsOf(context, spec, plan, calibrate);
  const earlier = store ? recent(context, store) : [];
  const startSwitcher =
    plan.kind === "relaunches" ? chooseSwitcher(context, { baseline: "", candidate: "" }) : undefined;

  const result = await watching(context, async (watcher) => {
    const switcher = await startSwitcher?.(spec.baseline.target, watcher);
    const onSwitch = (variant: string, launch: number): void =>
      watcher.say(`Starting the ${variant}, launch ${launch} of at most ${plan.mostPairs}.`);
    const aids = { switcher, calibrations: calibrate ? [] : earlier };
    return runAb(spec, plan, aids, { ...watcher, onSwitch }).finally(() => switcher?.close());
  });
  if (result.kind !== "judged") return failNotRun(context, result);
  const { finding, candidate } = result;
  if (calibrate && finding.sound) {
    store?.add({ ...finding.paired, atSeconds: Date.now() / 1000 });
    const runs = earlier.length + 1;
    return context.terminal.print(calibrationDocument(result, runs), () => renderCalibration(result, runs));
  }
  const price = candidate.usdPerMillion?.output;
  const monthly = price && monthlyTokens !== undefined ? monthlyOf(monthlyTokens, price, finding) : undefined;
  context.terminal.print(abDocument(result, monthly), () => renderAb(result, monthly));
  return calibrate
    ? context.terminal.fail("This run was not kept as a calibration.", 1)
    : gate(finding, spec.gatePercent);
}

function calibrationsOf(context: Context, spec: AbSpec, plan: AbPlan, calibrate: boolean): Calibrations | undefined {
  if (plan.kind === "separate-hosts" && plan.priceRatio === undefined)
    return new Calibrations(historyFolder(context), spec);
  if (!calibrate) return undefined;
  throw new UsageError(
    "--calibrate is for separate hosts with the same hardware. Leave it out or, if these are two machines, pass --hosts separate.",
  );
}

function recent(context: Context, store: Calibrations): HostGap[] {
  const { records, damagedLines } = store.recent(Date.now() / 1000);
  warnOfDamage(context, damagedLines, store.file);
  return records;
}
