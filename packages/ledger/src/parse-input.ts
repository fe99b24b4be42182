import type * as z from "zod";
import { LedgerError } from "./ledger-error.ts";

/** Parses what a program passed to the library. A fault names the field. */
export function parseInput<Output>(schema: z.ZodType<Output>, input: unknown, subject: string): Output {
  const { data, error } = schema.safeParse(input);
  if (error === undefined) return data;
  const [issue] = error.issues;
  throw new LedgerError(`${[subject, ...(issue?.path ?? [])].join(".")}: ${issue?.message}.`);
}
