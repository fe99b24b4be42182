import type { RunReport } from "../evidence/run-report.ts";
import { classify } from "./classify.ts";
import type { Engine } from "./engine.ts";
import type { Cause, Doubt, Finding } from "./finding.ts";
import type { ServerFacts } from "./queue.ts";
import { type Setting, settingsFor } from "./settings.ts";
import type { Level, Observation } from "./signs/level.ts";

/** Where to look, and never a verdict. Like a run's report, it holds no URL, key, prompt or answer. */
export interface Diagnosis extends Finding {
  format: "throttle-diagnosis";
  version: 1;
  decisionEligible: false;
  engine: Engine | null;
  /** `not-the-probe's` metrics counted more or less than it sent, and the finding does not rest on them. */
  metrics: "used" | "none" | "not-the-probe's";
  /** The lightest first. The finding is of the last. */
  levels: Level[];
  settings: Setting[];
  run: RunReport;
}

/** Doubts that changing one of these settles. */
const SUSPECTS: Partial<Record<Doubt, Cause[]>> = {
  "one-slot": ["slots"],
  "slots-or-kv-cache": ["slots", "kv-cache"],
  "slots-or-front-end": ["slots", "front-end"],
};

export function diagnosisOf(run: RunReport, observations: readonly Observation[], facts: ServerFacts): Diagnosis {
  const { levels, ...found } = classify(observations, facts);
  const top = levels.at(-1);
  // A failed warm-up belongs to no load.
  const failed = found.doubt === "too-little" && run.totals.failed > 0;
  const suspects = (found.doubt && SUSPECTS[found.doubt]) ?? found.causes;
  const usable = top?.server?.counted === "probe" && found.doubt !== "other-traffic";
  return {
    ...({ format: "throttle-diagnosis", version: 1, decisionEligible: false } as const),
    ...found,
    doubt: failed ? "errors" : found.doubt,
    engine: facts.engine ?? null,
    metrics: usable ? "used" : top?.server || found.doubt === "other-traffic" ? "not-the-probe's" : "none",
    levels,
    settings: settingsFor(suspects, facts.engine, top?.inFlight ?? 0),
    run,
  };
}
