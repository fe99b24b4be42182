import { MIN_BLOCKS, MIN_REQUESTS } from "../evidence/gates.ts";
import { POSITIONS } from "../evidence/manifest.ts";
import { type Preview, previewRun } from "../run/preview.ts";
import type { RunSpec } from "../run/spec.ts";
import type { Variant } from "../switching/switcher.ts";
import { checkGoldenSetup } from "./setup.ts";

/** One plan and one set of limits, for two servers. */
export type GoldenSpec = Record<Variant, RunSpec>;

/** What all six positions would send, and every fault that can be seen before the first of them. */
export function previewGolden({ baseline, candidate }: GoldenSpec): Preview {
  const [a, b] = [previewRun(baseline, POSITIONS.length), previewRun(candidate, POSITIONS.length)];
  const dearer = (b.mostSpend ?? 0n) > (a.mostSpend ?? 0n) ? b : a;
  const { refusals, blockers, unpinned } = checkGoldenSetup(a.manifest, b.manifest);
  const { plan, cost } = baseline;
  const requests = (a.envelope.requests - a.envelope.warmups) / POSITIONS.length;
  const billedOnce =
    cost.model === "user-supplied" || (cost.model === "serverless-active-seconds" && cost.billedActiveSeconds !== null);
  const own = [
    (plan.blocks < MIN_BLOCKS || requests < MIN_REQUESTS || !a.envelope.exact) &&
      `Each position needs ${MIN_BLOCKS} blocks and ${MIN_REQUESTS} requests. Raise --blocks or --requests-per-block`,
    billedOnce &&
      "One total cannot be the bill of six runs. Leave out --user-supplied-total and --billed-active-seconds",
  ].filter((problem) => typeof problem === "string");
  return {
    ...dearer,
    manifest: a.manifest,
    problems: [...[...refusals, ...blockers].map(({ message }) => message), ...own, ...dearer.problems],
    reasons: unpinned,
  };
}
