import * as z from "zod";
import { figuresSchema, judgementSchema, percentChangeSchema } from "../compare/judgement.ts";
import { POSITIONS } from "../evidence/manifest.ts";
import { timeSchema } from "../evidence/run-report.ts";

export const GOLDEN_FORMAT = 1;

/** Six counterbalanced runs, judged. Its changes come from regressing log throughput on treatment and linear drift. */
export const goldenReportSchema = z.object({
  format: z.literal("throttle-golden"),
  version: z.literal(GOLDEN_FORMAT),
  ...judgementSchema.shape,
  /** The one change, and the load that tested it. A value is null on the side that does not set it. */
  treatment: z
    .object({
      name: z.string(),
      baseline: z.string().nullable(),
      candidate: z.string().nullable(),
      concurrency: z.number().nullable(),
    })
    .nullable(),
  /** Only when the result is both eligible and supported. */
  decisionSummary: z.string().nullable(),
  /** Changes in throughput: C1 against B1 and B2, C2 and C3 against B3, and the mean of the two. */
  phaseContrasts: z
    .object({ firstPercent: z.number(), secondPercent: z.number(), throughputChangePercent: percentChangeSchema })
    .nullable(),
  /** The change in throughput from one position to the next that the treatment does not explain. */
  driftPercent: percentChangeSchema.nullable(),
  positions: z.array(
    figuresSchema.extend({
      position: z.enum(POSITIONS).nullable(),
      startedAt: timeSchema.nullable(),
      endedAt: timeSchema.nullable(),
    }),
  ),
});

export type GoldenReport = z.infer<typeof goldenReportSchema>;
