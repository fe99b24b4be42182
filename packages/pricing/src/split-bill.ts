import { type Nanos, nanos } from "./money.ts";
import type { Rates } from "./price.ts";

export interface Bill {
  amount: Nanos;
  inputTokens: number;
  outputTokens: number;
}

/**
 * Input and output rates that add up to a measured bill, with `inputShare` of it on the input.
 * The output rate takes the remainder, so rounding the input rate loses nothing.
 */
export function splitBill({ amount, inputTokens, outputTokens }: Bill, inputShare: number): Rates {
  const input = (amount * BigInt(Math.floor(inputShare * 1_000_000))) / BigInt(inputTokens);
  const output = (amount * 1_000_000n - input * BigInt(inputTokens)) / BigInt(outputTokens);
  // The bill was divided over every prompt token, cached or not, so a cached one carries the same share.
  return { input: nanos(input), output: nanos(output), cacheRead: nanos(input) };
}
