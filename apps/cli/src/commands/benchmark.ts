import { type RunReport, type RunSpec, runBenchmark } from "@throttle/experiments";
import * as z from "zod";
import type { Context } from "../context/context.ts";
import { measureFlags } from "../context/flag-schemas.ts";
import { shareable } from "../context/provenance-flags.ts";
import { evidencePath, keepEvidence } from "../measuring/keep-evidence.ts";
import { readSpec } from "../measuring/read-spec.ts";
import { readKey } from "../measuring/read-target.ts";
import { CANCELLED, failNotRun, watching } from "../measuring/watch.ts";
import { renderRun } from "../render/run.ts";

const INCONCLUSIVE = 3;

export const smoke = (context: Context): Promise<number> => send(context, "smoke", "throttle-report.json");
export const benchmark = (context: Context): Promise<number> => send(context, "benchmark", "throttle-report.json");

export function measure(context: Context): Promise<number> {
  const { label } = context.flags(z.object({ label: shareable, gpuHourlyRate: measureFlags.shape.gpuHourlyRate }));
  return send(
    context,
    "measure",
    `${
      label
        .replace(/[^\p{L}\p{N}_=+-]+/gu, "-")
        .replace(/^-+/, "")
        .slice(0, 60) || "measure"
    }.json`,
  );
}

async function send(context: Context, mode: RunSpec["mode"], defaultName: string): Promise<number> {
  const spec = await readSpec(context, mode);
  const apiKey = readKey(context, mode !== "measure");
  const path = await evidencePath(context, defaultName);

  const result = await watching(context, async (watcher) => {
    const run = await runBenchmark({ ...spec, target: { ...spec.target, apiKey } }, watcher);
    if (run.kind !== "ran") return run;
    // The figures are shown even if they cannot be saved.
    return { ...run, saved: await keepEvidence(path, run.report, watcher).catch((error: Error) => error) };
  });
  if (result.kind !== "ran") return failNotRun(context, result);
  const { report, problem, saved } = result;
  const { terminal } = context;
  terminal.print(report, () => renderRun(report));
  if (saved instanceof Error) return terminal.fail(saved.message, 1);
  terminal.note(`${report.status === "complete" ? "Report" : "Partial report"}: ${saved}`);
  if (report.status === "cancelled") return CANCELLED;
  return problem === undefined ? exitCodeOf(report) : terminal.fail(problem, 1);
}

function exitCodeOf({ mode, best, totals }: RunReport): number {
  if (totals.failed > 0 || best.reasons.some(({ code }) => code === "not-valid")) return 1;
  return mode === "benchmark" && best.state !== "supported" ? INCONCLUSIVE : 0;
}
