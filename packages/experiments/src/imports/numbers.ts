import * as z from "zod";

export const count = z.int().min(0);
/** The limit is far past any real figure, and low enough that no sum or product overflows. */
export const amount = z.number().min(0).max(1e15);
/** From a microsecond to a year. */
export const runSeconds = z.number().min(1e-6).max(31_536_000);
