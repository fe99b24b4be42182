import * as z from "zod";
import { estimateSchema, reasonSchema } from "../evidence/run-report.ts";

/** In percent, with its 95% interval. One sample has none. */
export const percentChangeSchema = z.object({
  estimate: z.number(),
  low: z.number().nullable(),
  high: z.number().nullable(),
});

/** One configuration at one load. Intervals are over its runs or, if it has only one, over that run's blocks. */
export const figuresSchema = z.object({
  usdPerMillionOutput: estimateSchema.nullable(),
  outputTokensPerSecond: estimateSchema.nullable(),
  outputTokensPerRequest: z.number().nullable(),
  ttftP50Ms: z.number().nullable(),
  e2eP95Ms: z.number().nullable(),
});

export const contrastSchema = z.object({
  conditionId: z.string(),
  baseline: figuresSchema,
  candidate: figuresSchema,
  costChangePercent: percentChangeSchema.nullable(),
  throughputChangePercent: percentChangeSchema,
});

/** What a comparison and a golden run both conclude. */
export const judgementSchema = z.object({
  /** Null when there is none, and when only speed could be judged. */
  verdict: z
    .enum(["cheaper", "more-expensive", "equivalent", "no-winner", "not-calibrated", "output-changed"])
    .nullable(),
  speed: z.enum(["faster", "slower", "equivalent", "no-winner"]).nullable(),
  /** `supported` is of the statistics alone. A decision also needs `decisionEligible`. */
  state: z.enum(["supported", "inconclusive", "descriptive", "incompatible"]),
  decisionEligible: z.boolean(),
  /** The load that the two changes are of: the highest that could be judged. */
  conditionId: z.string().nullable(),
  costChangePercent: percentChangeSchema.nullable(),
  throughputChangePercent: percentChangeSchema.nullable(),
  /** On the same hardware the typed rates are taken out. Without an hourly price on both sides, only speed is judged. */
  judgedIn: z.enum(["baseline-rate", "dollars", "speed"]).nullable(),
  /** What differs between the sides, by name only. */
  changes: z.array(z.string()),
  /** Why there is no verdict, and then why it is not eligible. */
  reasons: z.array(reasonSchema),
  /** What the result does and does not claim. */
  scope: z.string(),
  simulated: z.boolean(),
  conditions: z.array(contrastSchema),
});

export type PercentChange = z.infer<typeof percentChangeSchema>;
export type Figures = z.infer<typeof figuresSchema>;
export type Contrast = z.infer<typeof contrastSchema>;
export type Judgement = z.infer<typeof judgementSchema>;

export const NOT_JUDGED: Omit<Judgement, "state" | "reasons" | "scope" | "simulated"> = {
  verdict: null,
  speed: null,
  decisionEligible: false,
  conditionId: null,
  costChangePercent: null,
  throughputChangePercent: null,
  judgedIn: null,
  changes: [],
  conditions: [],
};

/** 0 for a result that a decision can rest on, 2 for files that cannot be compared, and 3 for anything between. */
export function exitCodeOf({ state, decisionEligible }: Pick<Judgement, "state" | "decisionEligible">): number {
  if (state === "incompatible") return 2;
  return state === "supported" && decisionEligible ? 0 : 3;
}
