import { randomBytes } from "node:crypto";
import * as z from "zod";
import { type Measurement, measurementSchema } from "../cost/measurement.ts";
import { CHECK_FORMAT } from "./history-keys.ts";

export { sameServer } from "./history-keys.ts";

/** A measurement, with what the user said of the set-up. This is one line of the history. */
export const checkSchema = measurementSchema.extend({
  version: z.literal(CHECK_FORMAT),
  id: z.string(),
  createdAt: z.iso.datetime(),
  label: z.string().optional(),
  gpus: z.int().positive(),
  config: z.record(z.string(), z.string()),
});

export type Check = z.infer<typeof checkSchema>;
export type CheckSetup = Pick<Check, "label" | "gpus" | "config">;

export function checkOf(measurement: Measurement, setup: CheckSetup, at: Date): Check {
  const createdAt = at.toISOString();
  const id = `${createdAt.replace(/[-:]|\.\d+/g, "")}-${randomBytes(4).toString("hex")}`;
  return { version: CHECK_FORMAT, id, createdAt, ...setup, ...measurement };
}

/** Everything that Throttle can see of a check's configuration, by name. */
export function fingerprintOf({ model, label, gpus, gpuHourlyRateUsd, server, config }: Check): Map<string, string> {
  const prefixed = (prefix: string, values: object): [string, unknown][] =>
    Object.entries(values).map(([name, value]) => [`${prefix}.${name}`, value]);
  const entries = [
    ...Object.entries({ model, label, gpus, "gpu-hourly-rate": gpuHourlyRateUsd }),
    ...prefixed("server", server),
    ...prefixed("config", config),
  ];
  return new Map(entries.flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])));
}
