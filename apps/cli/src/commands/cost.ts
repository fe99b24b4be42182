import type { Context } from "../context/context.ts";
import { costFlags } from "../context/flag-schemas.ts";
import { runMeasurement } from "../measuring/run-measurement.ts";
import { labelsOf, renderMeasurement } from "../render/measurement.ts";

export async function cost(context: Context): Promise<number> {
  const { numRequests } = context.flags(costFlags);
  const measurement = await runMeasurement(context, { blocks: numRequests, requestsPerBlock: 1, concurrency: 1 });
  if (typeof measurement === "number") return measurement;
  return context.terminal.print(
    { ...measurement, labels: labelsOf(measurement) },
    () =>
      `${renderMeasurement(measurement)}\n\nA busy server is cheaper per token. "throttle check --concurrency N" measures one, and keeps the result.`,
  );
}
