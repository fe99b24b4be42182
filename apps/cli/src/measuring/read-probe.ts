import { ENGINES, engineNamed, probeLoads, type RunSpec } from "@throttle/experiments";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { readSpec } from "./read-spec.ts";
import { readKey } from "./read-target.ts";

/** The run that `diagnose` sends, with its key. */
export async function readProbe(context: Context): Promise<RunSpec> {
  const { plan, target, ...spec } = await readSpec(context, "smoke");
  if (!plan.stream) throw new UsageError("A diagnosis rests on when each token comes. Leave out --no-stream.");
  if (context.isGiven("serverName") && !engineNamed(spec.provenance.serverName))
    throw new UsageError(`--server-name must be one of ${ENGINES.join(", ")}. For another engine, leave it out.`);
  const sized = context.oneOf("requestsPerBlock", "blockSeconds") !== undefined;
  const loads = probeLoads(plan.loads, sized, spec.limits.maxElapsedSeconds / plan.blocks);
  return { ...spec, plan: { ...plan, loads }, target: { ...target, apiKey: readKey(context, true) } };
}
