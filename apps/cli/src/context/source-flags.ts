import * as z from "zod";
import { decimal, switchedOn, text, wholeNumber } from "./values.ts";

const MAX_TOKENS = 10_000_000;

const share = z
  .string()
  .transform((typed) => (typed.endsWith("%") ? Number(typed.slice(0, -1)) / 100 : Number(typed || Number.NaN)))
  .refine((value) => value >= 0 && value <= 1, "must be a share from 0 to 1, as in 0.5 or 50%");

/** The flags that choose and shape a workload. */
export const sourceFlags = z
  .object({
    prompts: text,
    warmupPrompts: text,
    inputTokens: wholeNumber(1, MAX_TOKENS),
    outputTokens: wholeNumber(1, MAX_TOKENS),
    lengthSpread: share,
    sharedPrefix: share,
    turns: wholeNumber(1, 1_000),
    thinkMs: wholeNumber(0, 3_600_000),
    systemTokens: wholeNumber(0, MAX_TOKENS),
    sharegpt: text,
    trace: text,
    // Switched off in the file, it chooses nothing.
    replayLedger: switchedOn.transform((on) => on || undefined),
    since: text,
    replayModel: text,
    replayBudget: text,
    replayRun: text,
    skipSeconds: decimal(0, 1e9),
    windowSeconds: decimal(0.001, 1e9),
    maxRows: wholeNumber(1),
    maxInputTokens: wholeNumber(1),
  })
  .partial();

export type SourceFlags = z.output<typeof sourceFlags>;
