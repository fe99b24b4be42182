import { randomBytes } from "node:crypto";
import * as z from "zod";
import { type Measurement, measurementSchema } from "../cost/measurement.ts";
import { withoutSecret, withoutSecrets } from "../evidence/shareable.ts";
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
  /** The user said that the server was restarted since the check before. */
  restarted: z.boolean().optional(),
  /** What it was compared with. An undeclared change starts a new group, and one that the gate rejected is no baseline. */
  judged: z
    .object({
      baselineId: z.string(),
      metric: z.enum(["output", "input", "blended"]),
      verdict: z.string(),
      undeclaredChange: z.boolean(),
      rejected: z.boolean().optional(),
    })
    .optional(),
});

export type Check = z.infer<typeof checkSchema>;
export type CheckSetup = Pick<Check, "label" | "gpus" | "config" | "restarted">;

export function checkOf(measurement: Measurement, setup: CheckSetup, at: Date): Check {
  const createdAt = at.toISOString();
  const id = `${createdAt.replace(/[-:]|\.\d+/g, "")}-${randomBytes(4).toString("hex")}`;
  const said = { ...setup, label: setup.label && withoutSecret(setup.label), config: withoutSecrets(setup.config) };
  return { version: CHECK_FORMAT, id, createdAt, ...said, ...measurement };
}
