import * as z from "zod";
import { dollarsSchema } from "../evidence/manifest.ts";
import { exitCodeOf, figuresSchema, judgementSchema } from "./judgement.ts";

export const COMPARISON_FORMAT = 1;

const listedRunSchema = z.object({
  /** Its label, or else its file's name. */
  name: z.string(),
  side: z.enum(["baseline", "candidate"]).nullable(),
  /** From 1, the cheapest. Only `measure` files whose intervals are apart have one. */
  rank: z.int().nullable(),
  tool: z.string(),
  model: z.string().nullable(),
  hourlyUsd: dollarsSchema.nullable(),
  conditions: z.array(figuresSchema.extend({ conditionId: z.string() })),
});

export const comparisonReportSchema = z.object({
  format: z.literal("throttle-comparison"),
  version: z.literal(COMPARISON_FORMAT),
  /** `blocks` matches two runs block by block, and `runs` takes each run as a sample. The others have no sides. */
  design: z.enum(["blocks", "runs", "ranking", "table"]),
  ...judgementSchema.shape,
  runs: z.array(listedRunSchema),
});

export type ComparisonReport = z.infer<typeof comparisonReportSchema>;
export type ListedRun = z.infer<typeof listedRunSchema>;

/** A whole ranking is all that `measure` files can give, and so a success. */
export function comparisonExitCode(comparison: ComparisonReport): number {
  return comparison.runs.every(({ rank }) => rank !== null) ? 0 : exitCodeOf(comparison);
}
