import {
  AB_DEFAULTS,
  type AbSide,
  type AbSpec,
  FEWEST_PAIRS,
  hostOf,
  usualRequestsPerBlock,
  usualSeconds,
  type Variant,
} from "@throttle/experiments";
import { serverUrlSchema } from "@throttle/protocols";
import * as z from "zod";
import type { Context } from "../context/context.ts";
import { checkFlags, evidencePriceFlags, measureFlags } from "../context/flag-schemas.ts";
import { limitFlags } from "../context/run-flags.ts";
import { UsageError } from "../context/usage-error.ts";
import { oneOf, setting, switchedOn, text, wholeNumber } from "../context/values.ts";
import { readKey, readLimits, readTarget } from "./read-target.ts";
import { readWorkload } from "./read-workload.ts";

const settings = z.array(setting).default([]);
const abFlags = z.object({
  ...checkFlags.pick({ concurrency: true, requestsPerBlock: true, failIfCostlier: true }).shape,
  ...measureFlags.pick({ warmCache: true }).shape,
  maxTokens: wholeNumber(1).optional(),
  ...evidencePriceFlags.shape,
  ...{ baselineModel: text.optional(), candidateModel: text.optional(), candidateApiKeyEnv: text.optional() },
  ...{ baselineConfig: settings, candidateConfig: settings },
  hosts: oneOf(["same", "separate"]).optional(),
  maxBlocks: wholeNumber(FEWEST_PAIRS, 10_000).optional(),
  maxLaunches: wholeNumber(FEWEST_PAIRS, 1_000).optional(),
  blocksPerLaunch: wholeNumber(1, 1_000).default(AB_DEFAULTS.blocksALaunch),
  warmup: wholeNumber(0).optional(),
  ignoreEos: switchedOn,
});
const urlFlags = z.object({ baselineUrl: serverUrlSchema, candidateUrl: serverUrlSchema });

const ONLY_LIVE = ["baselineUrl", "candidateUrl", "maxBlocks", "hosts", "calibrate"] as const;
const ONLY_SWITCHED = ["baselineCmd", "candidateCmd", "maxLaunches", "blocksPerLaunch"] as const;
const KINDS = { same: "one-host", separate: "separate-hosts" } as const;
const USUAL_MAX_TOKENS = 64;

export async function readAb(context: Context): Promise<AbSpec> {
  const flags = context.flags(abFlags);
  const switched = isSwitched(context);
  if (!switched) context.flags(urlFlags);
  const sideOf = (variant: Variant): AbSide => {
    const own = context.with({
      url: switched ? undefined : context.flags(z.object({ [`${variant}Url`]: text }))[`${variant}Url`],
      model: flags[`${variant}Model`],
      apiKeyEnv: variant === "candidate" ? flags.candidateApiKeyEnv : undefined,
    });
    const { target, model } = readTarget(own);
    return {
      ...{ target: { ...target, apiKey: readKey(own, false) }, model },
      hourlyRate: variant === "baseline" ? flags.gpuHourlyRate : flags.candidateHourlyRate,
      config: Object.fromEntries(flags[`${variant}Config`]),
    };
  };
  const { concurrency, requestsPerBlock = usualRequestsPerBlock(concurrency), warmup = concurrency } = flags;
  const workload = await readWorkload(context, { inTurn: true });
  const { maxTokens = workload.longestOutput ?? USUAL_MAX_TOKENS } = flags;
  const [baseline, candidate] = [sideOf("baseline"), sideOf("candidate")];
  if (candidate.target.apiKey && flags.candidateApiKeyEnv === undefined && hostOf(baseline) !== hostOf(candidate)) {
    candidate.target.apiKey = undefined;
    context.terminal.note(
      "warning: the candidate is another host, so it gets no key. --candidate-api-key-env gives it one.",
    );
  }
  return {
    ...{ baseline, candidate },
    kind: switched ? "relaunches" : flags.hosts && KINDS[flags.hosts],
    mostPairs: switched ? flags.maxLaunches : flags.maxBlocks,
    limits: readLimits(context, usualSeconds([baseline, candidate], context.flags(limitFlags).maxEstimatedSpend)),
    ignoreEos: flags.ignoreEos || workload.longestOutput !== undefined,
    gatePercent: flags.failIfCostlier,
    plan: {
      ...{ concurrency, requestsPerBlock, warmup, maxTokens, promptCache: flags.warmCache ? "warm" : "cold" },
      blocks: switched ? flags.blocksPerLaunch : 1,
      workload,
    },
  };
}

function isSwitched(context: Context): boolean {
  const typed = <Key extends string>(keys: readonly Key[]): Key =>
    keys.find((key) => context.isGiven(key)) ?? (keys[0] as Key);
  const live = typed(ONLY_LIVE);
  const chosen = context.oneOf<string>(live, typed(ONLY_SWITCHED));
  const { baselineCmd, candidateCmd } = context.flags(
    z.object({ baselineCmd: text.optional(), candidateCmd: text.optional() }),
  );
  if (chosen === live) return false;
  if (baselineCmd !== undefined && candidateCmd !== undefined) return true;
  throw new UsageError("Give --baseline-url and --candidate-url, or --url with --baseline-cmd and --candidate-cmd.");
}
