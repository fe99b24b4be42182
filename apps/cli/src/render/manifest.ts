import type { CostModel, Manifest } from "@throttle/experiments";
import { formatUsd, usdSchema } from "@throttle/pricing";
import { kebab } from "../context/context.ts";
import { count, plural } from "./figures.ts";

const usd = (amount: string): string => formatUsd(usdSchema.parse(amount));

export function describeCost(cost: CostModel): string {
  switch (cost.model) {
    case "dedicated-hourly":
      return `${usd(cost.hourlyUsd)} an hour for ${plural(cost.gpus, "GPU")} [ASSUMED]`;
    case "serverless-active-seconds": {
      const billed =
        cost.billedActiveSeconds === null
          ? "known only from --billed-active-seconds"
          : `${cost.billedActiveSeconds} s billed`;
      return `${usd(cost.activeSecondUsd)} a worker-second, up to ${plural(cost.maxActiveWorkers, "worker")}, ${billed} [ASSUMED]`;
    }
    case "user-supplied":
      return `${usd(cost.totalUsd)} for the whole run, as supplied [ASSUMED]`;
    case "unknown":
      return "unknown, so spend cannot be limited";
  }
}

/** Other workloads have lengths of their own, which the cap only shortens. */
const FIXED_LENGTHS = ["built-in", "prompts"];

export function describeWorkload({ workload: { kind, size, settings, promptCache }, request }: Manifest): string {
  return [
    size === null ? kind : `${kind} (${count(size)})`,
    ...Object.entries(settings).flatMap(([name, value]) => (value === 0 ? [] : [`${kebab(name)} ${value}`])),
    ...(promptCache ? [`${promptCache} prompts`] : []),
    ...(request.maxTokens === null
      ? []
      : [
          `${request.ignoreEos && FIXED_LENGTHS.includes(kind) ? "" : "up to "}${count(request.maxTokens)} tokens each`,
        ]),
    ...(request.stream ? [] : ["not streamed"]),
  ].join(", ");
}
