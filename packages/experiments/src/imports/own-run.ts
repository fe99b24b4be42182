import { assembleReport } from "../evidence/assemble.ts";
import { type RunReport, runReportSchema } from "../evidence/run-report.ts";
import { checkConsistent } from "./consistency.ts";
import { disagreement, near, parseAs } from "./refusal.ts";

/** Nothing that a saved report worked out is taken on trust: it is worked out again from the blocks. */
export function readOwnRun(json: unknown): RunReport {
  const saved = parseAs(runReportSchema, json, "a Throttle report");
  checkConsistent(saved);
  const report = assembleReport(saved);
  const field = firstDifference(saved, report, []);
  if (field !== undefined) throw disagreement(field);
  return report;
}

function firstDifference(saved: unknown, fresh: unknown, path: readonly string[]): string | undefined {
  if (typeof saved === "number" && typeof fresh === "number") return near(saved, fresh) ? undefined : path.join(".");
  if (saved === fresh) return undefined;
  if (!isObject(saved) || !isObject(fresh)) return path.join(".");
  for (const key of Object.keys({ ...saved, ...fresh })) {
    // Reasons are worded afresh by each release.
    const field = key === "reasons" ? undefined : firstDifference(saved[key], fresh[key], [...path, key]);
    if (field !== undefined) return field;
  }
  return undefined;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
