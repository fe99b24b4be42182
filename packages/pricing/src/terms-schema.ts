import * as z from "zod";
import { type Nanos, parseUsd, toDecimal } from "./money.ts";
import type { Terms } from "./price.ts";

export const usdSchema: z.ZodType<Nanos, string> = z.string().transform((text, context) => {
  const parsed = parseUsd(text);
  if (parsed.kind === "amount") return parsed.amount;
  context.addIssue(parsed.problem);
  return z.NEVER;
});

const rate = usdSchema.refine(
  (amount) => amount <= 100_000_000_000_000n,
  "is over $100,000 per million tokens. Give dollars per million tokens",
);

const tokens = z
  .string()
  .regex(/^[1-9](\d{0,8}|\d{0,2}(,\d{3}){1,2})$/, "must be a whole number of tokens, such as 8192")
  .transform((text) => Number(text.replaceAll(",", "")));

const name = z.string().regex(/^\P{Cc}{1,64}$/u, "must be a name of 1 to 64 characters");

const written = z.strictObject({
  input: rate,
  output: rate,
  "cache-read": rate.optional(),
  "cache-write-5m": rate.optional(),
  "cache-write-1h": rate.optional(),
  "max-output": tokens.optional(),
  "context-window": tokens.optional(),
  publisher: name.optional(),
  family: name.optional(),
});

/** A price as it is written in throttle.yaml, on the command line and in the ledger: dollars per million tokens. */
export type WrittenTerms = z.input<typeof written>;

export const termsSchema: z.ZodType<Terms, WrittenTerms> = written.transform((entry) => ({
  rates: {
    input: entry.input,
    output: entry.output,
    cacheRead: entry["cache-read"],
    cacheWrite5m: entry["cache-write-5m"],
    cacheWrite1h: entry["cache-write-1h"],
  },
  maxOutput: entry["max-output"],
  contextWindow: entry["context-window"],
  publisher: entry.publisher,
  family: entry.family,
}));

export function termsToWritten({ rates, maxOutput, contextWindow, publisher, family }: Terms): WrittenTerms {
  const optional = (amount: Nanos | undefined): string | undefined =>
    amount === undefined ? undefined : toDecimal(amount);
  return {
    input: toDecimal(rates.input),
    output: toDecimal(rates.output),
    "cache-read": optional(rates.cacheRead),
    "cache-write-5m": optional(rates.cacheWrite5m),
    "cache-write-1h": optional(rates.cacheWrite1h),
    "max-output": maxOutput?.toString(),
    "context-window": contextWindow?.toString(),
    publisher,
    family,
  };
}
