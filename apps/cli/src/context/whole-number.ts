import * as z from "zod";
import { count } from "../render/figures.ts";

export function wholeNumber(min: number, max = 1_000_000_000): z.ZodType<number, string> {
  const problem = `must be a whole number from ${min} to ${count(max)}`;
  return z
    .string()
    .regex(/^(\d+|\d{1,3}(,\d{3})+)$/, problem)
    .transform((text) => Number(text.replaceAll(",", "")))
    .refine((value) => value >= min && value <= max, problem);
}
