import * as z from "zod";
import { count } from "../render/figures.ts";
import { UsageError } from "./usage-error.ts";

/** Schemas for flag values. Each takes the text that was typed, whether as a flag or under `defaults`. */

export function wholeNumber(min: number, max = 1_000_000_000): z.ZodType<number, string> {
  const problem = `must be a whole number from ${min} to ${count(max)}`;
  return z
    .string()
    .regex(/^(\d+|\d{1,3}(,\d{3})+)$/, problem)
    .transform((text) => Number(text.replaceAll(",", "")))
    .refine((value) => value >= min && value <= max, problem);
}

export function decimal(min: number, max: number): z.ZodType<number, string> {
  return z
    .string()
    .transform((text) => (text.trim() === "" ? Number.NaN : Number(text.replace(/%$/, ""))))
    .refine((value) => value >= min && value <= max, `must be a number from ${min} to ${count(max)}`);
}

/** Up to a day, well inside what a timer can count. */
export const seconds: z.ZodType<number, string> = decimal(0.001, 86_400);

export const switchedOn: z.ZodType<boolean> = z
  .preprocess((value) => String(value ?? false), z.stringbool("must be true or false"))
  .default(false);

export const text: z.ZodType<string, string> = z.string().min(1, "is empty. Give it a value");

/** The key in the variable that `--api-key-env` names. The name is not repeated, in case it is the key itself. */
export function keyIn(variable: string): string {
  const key = process.env[variable]?.trim();
  if (key) return key;
  throw new UsageError("--api-key-env names a variable that is not set. Export the key in it, and pass its name.");
}
