import { scheduleOf } from "@throttle/loadgen";
import type { Manifest } from "../evidence/manifest.ts";
import type { GuidellmChoice, RunSpec } from "../run/spec.ts";
import { GUIDELLM_VERSION } from "./release.ts";
import { LARGEST_BATCH } from "./send-batch.ts";

/** Why GuideLLM may not send this run. It starts nothing. */
export function guidellmProblems(
  { guidellm, target, plan, overrides }: RunSpec,
  platform: string = process.platform,
): string[] {
  if (guidellm === undefined) return [];
  const largest = Math.max(
    plan.warmup,
    ...plan.loads.map((load) => scheduleOf(plan, load, 0).count).filter(Number.isFinite),
  );
  return [
    platform === "win32" &&
      "On Windows, Throttle cannot end all of GuideLLM's processes at a limit. Use --backend native, or WSL",
    (target.url.basePath !== "/v1" || target.url.query !== "") &&
      "GuideLLM is sent only to /v1/chat/completions, with no other path and no query. Use --backend native for this URL",
    largest > LARGEST_BATCH &&
      `GuideLLM keeps every request in memory, so a block may have ${LARGEST_BATCH.toLocaleString("en")} at most. Plan shorter blocks`,
    !overrides.includes("allow-guidellm-validation-gaps") &&
      "GuideLLM checks no finish reason, may make up a missing token count and does not limit a reply's size. To accept that, pass --allow-guidellm-validation-gaps",
  ].filter((problem) => typeof problem === "string");
}

export function guidellmWarnings({ guidellm, plan }: RunSpec): string[] {
  return guidellm && plan.loads.some(({ kind, block }) => kind === "closed" && "seconds" in block)
    ? [
        "GuideLLM drops the answers in flight when a block's time is up, which overstates the cost. Use --requests-per-block.",
      ]
    : [];
}

/** Throttle never sees GuideLLM's prompts, so it has no digest of them. */
export function asGuidellmSends(manifest: Manifest, { promptTokens }: GuidellmChoice): Manifest {
  return {
    ...manifest,
    tool: { name: "guidellm", version: GUIDELLM_VERSION },
    workload: {
      ...manifest.workload,
      ...{ kind: "guidellm", size: null, settings: { inputTokens: promptTokens } },
      ...{ sha256: null, warmupSha256: null, warmupsDisjoint: null },
    },
  };
}
