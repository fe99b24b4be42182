import { changesBetween, type Treatment } from "../compare/changes.ts";
import { attributionReasons, samePriceReasons, workloadReasons } from "../compare/setup-gates.ts";
import { distinct, manifestReasons, reasonsOf } from "../evidence/gates.ts";
import type { Manifest } from "../evidence/manifest.ts";
import type { Reason } from "../evidence/run-report.ts";

export interface GoldenSetup {
  /** Undefined unless exactly one thing differs. */
  treatment: Treatment | undefined;
  /** The six runs could not be judged. */
  refusals: Reason[];
  /** They would be estimated, and given no verdict. */
  blockers: Reason[];
  /** They would get a verdict, but not one to decide by. */
  unpinned: Reason[];
}

/** The gates that need only the two sides' manifests, and so can be tried before any traffic. */
export function checkGoldenSetup(baseline: Manifest, candidate: Manifest): GoldenSetup {
  const changes = changesBetween(baseline, candidate);
  const [load, ...otherLoads] = baseline.traffic.loads;
  return {
    treatment: changes.length === 1 ? changes[0] : undefined,
    refusals: [
      ...reasonsOf([
        [changes.length === 0, "no-change", "The baseline and the candidate are declared alike. Declare one change"],
        [
          changes.length > 1,
          "several-changes",
          `The sides differ in ${changes.map(({ name }) => name).join(", ")}. Test one change at a time`,
        ],
        [
          load?.kind !== "closed" || otherLoads.length > 0,
          "not-one-concurrency",
          "A golden run has one closed-loop load. Give one --concurrency",
        ],
      ]),
      ...workloadReasons([baseline, candidate]),
    ],
    blockers: [...attributionReasons(changes, load?.value ?? 0), ...samePriceReasons(baseline, candidate)],
    unpinned: distinct([baseline, candidate].flatMap(manifestReasons)),
  };
}
