import { POSITIONS, variantOf } from "../evidence/manifest.ts";
import type { RunReport } from "../evidence/run-report.ts";
import type { NotRun } from "../run/find-model.ts";
import { refusalOf } from "../run/preview.ts";
import { sendRun, type Watcher } from "../run/run.ts";
import type { Switcher } from "../switching/switcher.ts";
import { type GoldenSpec, previewGolden } from "./session-plan.ts";
import { checkGoldenSetup } from "./setup.ts";

export type Position = (typeof POSITIONS)[number];

export interface GoldenWatcher extends Watcher {
  onSwitch?(position: Position): void;
  /** Each position's report as it ends, a partial one too, so that it can be saved before the next begins. */
  onReport?(report: RunReport, position: Position): Promise<void>;
}

export interface GoldenSession {
  reports: RunReport[];
  /** Why there are not six sound ones. */
  ended: NotRun | undefined;
}

/** Runs B1 C1 B2 C2 B3 C3 under one set of limits. The time spent switching counts, since the server is paid for then. */
export async function runGolden(
  spec: GoldenSpec,
  switcher: Switcher,
  watcher: GoldenWatcher = {},
): Promise<GoldenSession> {
  const reports: RunReport[] = [];
  const end = (ended: NotRun | undefined): GoldenSession => ({ reports, ended });
  const preview = previewGolden(spec);
  const refusal = refusalOf(preview);
  if (refusal) return end(refusal);

  const left = { ...spec.baseline.limits };
  const untilMs = performance.now() + left.maxElapsedSeconds * 1000;
  const outOfTime = AbortSignal.timeout(Math.ceil(left.maxElapsedSeconds * 1000));
  const waiting = AbortSignal.any([outOfTime, ...(watcher.signal ? [watcher.signal] : [])]);
  const tooLong = `The session reached its limit of ${left.maxElapsedSeconds} s. Raise --max-elapsed-seconds.`;
  const failed = (problem: string): GoldenSession => end({ kind: "failed", problem });

  for (const position of POSITIONS) {
    const variant = variantOf(position);
    watcher.onSwitch?.(position);
    const switched = await switcher.switchTo(variant, position, waiting);
    if (watcher.signal?.aborted) return end({ kind: "cancelled" });
    if (outOfTime.aborted) return failed(tooLong);
    if (switched?.problem !== undefined) return failed(switched.problem);

    const side = spec[variant];
    left.maxElapsedSeconds = (untilMs - performance.now()) / 1000;
    const provenance = { ...side.provenance, variant, sequencePosition: position, ...switched } as const;
    const run = await sendRun({ ...side, provenance }, preview.envelope.requests / POSITIONS.length, watcher, left);
    if (run.kind !== "ran") return end(run);
    const { report, problem } = run;
    reports.push(report);
    await watcher.onReport?.(report, position);
    if (report.status === "cancelled") return end({ kind: "cancelled" });
    if (problem) return failed(report.stopReason === "max-elapsed-seconds" ? tooLong : problem);
    left.maxRequests -= report.totals.requests;
    left.maxTotalRequestedTokens -= report.totals.requestedOutputTokens ?? 0;

    // Only now are both servers' models known, and four more positions would be money lost.
    const [unsound] =
      position === "C1" && reports[0] ? checkGoldenSetup(reports[0].manifest, report.manifest).refusals : [];
    if (unsound) return failed(`${unsound.message}.`);
  }
  return end(undefined);
}
