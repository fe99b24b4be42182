import type { CostModel } from "@throttle/experiments";
import { nanos, toDecimal } from "@throttle/pricing";
import { type Context, kebab } from "../context/context.ts";
import { priceFlags } from "../context/run-flags.ts";
import { UsageError } from "../context/usage-error.ts";

/** Each model's flags. The first is the price that chooses it. */
const FLAGS_OF = {
  unknown: [],
  "dedicated-hourly": ["gpuHourlyRate", "perGpuHourlyPrice"],
  "serverless-active-seconds": ["activeSecondPrice", "maxActiveWorkers", "billedActiveSeconds"],
  "user-supplied": ["userSuppliedTotal"],
} as const satisfies Record<CostModel["model"], readonly string[]>;

const MODELS = Object.keys(FLAGS_OF) as CostModel["model"][];
const modelOf = (key: string | undefined): CostModel["model"] =>
  MODELS.find((model) => FLAGS_OF[model].some((own) => own === key)) ?? "unknown";

/** Exactly one cost model. Prices of another that were typed are refused, and those in the file are passed over. */
export function readCost(context: Context): CostModel {
  const flags = context.flags(priceFlags);
  const typed = Object.values(FLAGS_OF)
    .flat()
    .filter((key) => context.isGiven(key));
  const priced = (): string | undefined =>
    context.oneOf("gpuHourlyRate", "perGpuHourlyPrice", "activeSecondPrice", "userSuppliedTotal");
  const named = context.isGiven("costModel") || typed.length === 0 ? flags.costModel : undefined;
  const model = named ?? modelOf(typed[0] ?? priced());
  const stray = typed.find((key) => modelOf(key) !== model);
  if (stray) {
    throw new UsageError(
      `--${kebab(stray)} is not part of the ${model} cost model, and models are never combined. Leave it out.`,
    );
  }
  const needed = <Key extends keyof typeof flags>(key: Key): NonNullable<(typeof flags)[Key]> => {
    const value = flags[key];
    if (value === undefined) throw new UsageError(`The ${model} cost model needs --${kebab(key)}. Pass it.`);
    return value as NonNullable<typeof value>;
  };
  switch (model) {
    case "unknown":
      return { model };
    case "user-supplied":
      return { model, totalUsd: toDecimal(needed("userSuppliedTotal")) };
    case "serverless-active-seconds":
      return {
        model,
        activeSecondUsd: toDecimal(needed("activeSecondPrice")),
        maxActiveWorkers: needed("maxActiveWorkers"),
        billedActiveSeconds: flags.billedActiveSeconds ?? null,
      };
    case "dedicated-hourly": {
      const perGpu = context.oneOf("gpuHourlyRate", "perGpuHourlyPrice") === "perGpuHourlyPrice";
      const hourly = perGpu ? nanos(needed("perGpuHourlyPrice") * BigInt(flags.gpus)) : needed("gpuHourlyRate");
      return { model, gpus: flags.gpus, hourlyUsd: toDecimal(hourly) };
    }
  }
}
