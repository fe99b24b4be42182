import * as z from "zod";
import { wholeNumber } from "../context/whole-number.ts";

/** Flags go to an operation as they were typed, since it judges its own input. */
export const text = z.string().optional();

export const pageFlags = { limit: wholeNumber(1, 1_000), after: text };

export const teamLimitFlags = {
  dailyBudget: text,
  personBudget: text,
  concurrency: z
    .union([z.literal("none"), wholeNumber(1, 1_000_000)], "must be a whole number from 1 to 1,000,000, or none")
    .optional(),
};

export const limitFlags = { ...teamLimitFlags, person: text, key: text, budget: text, ceiling: text, reason: text };
