import type { Check } from "@throttle/experiments";
import { table } from "../terminal/table.ts";
import { dollars } from "./figures.ts";
import { labelsOf } from "./labels.ts";

export function renderHistory(checks: readonly Check[]): string {
  if (checks.length === 0)
    return 'There are no checks yet. "throttle check --url URL --gpu-hourly-rate DOLLARS" makes one.';
  const rows = checks.map((check) => {
    const { mean, low, high } = check.usdPerMillion.output;
    const figures = [String(check.workload.concurrency), `$${check.gpuHourlyRateUsd}`, dollars(mean)];
    const interval = `${dollars(low)} to ${dollars(high)}`;
    return [
      check.id,
      check.endpoint,
      check.model,
      check.label ?? "",
      ...figures,
      interval,
      check.judged?.verdict ?? "",
      labelsOf(check).usdPerMillion,
    ];
  });
  return table(
    ["CHECK", "SERVER", "MODEL", "LABEL", ">AT ONCE", ">$/HR", ">$/M OUT", "95% INTERVAL", "VERDICT", "BASIS"],
    rows,
  );
}
