import { type Nanos, perMillion } from "./money.ts";
import type { Terms } from "./price.ts";

/** What a request shows of its own size before it is sent. */
export interface CallSize {
  maxInputTokens: number;
  /** The caller's limit on each answer. */
  outputCap: number | undefined;
  answers: number;
  /** It could write to the prompt cache for an hour, at that rate. */
  longCacheWrites?: boolean;
}

export interface Quote {
  /** Tokens × rate for the worst input, not yet divided by a million. */
  input: bigint;
  /** The same for one output token in every answer. */
  perOutputToken: bigint;
  /** The most that one answer can run to. Undefined when neither the caller nor the model sets a limit. */
  outputLimit: number | undefined;
  worstCase: Nanos | undefined;
}

export interface CappedCall {
  outputCap: number;
  hold: Nanos;
}

const CAP_WHEN_LIMIT_IS_UNKNOWN = 4_096;
/** An answer shorter than this is of no use to anyone, so refusing is kinder. */
const SMALLEST_CAP = 16;

export function quote(size: CallSize, { rates, maxOutput, contextWindow }: Terms): Quote {
  const inputRate = [
    rates.cacheRead,
    rates.cacheWrite5m,
    size.longCacheWrites ? rates.cacheWrite1h : undefined,
  ].reduce<bigint>((dearest, rate) => (rate !== undefined && rate > dearest ? rate : dearest), rates.input);
  const input = BigInt(Math.min(size.maxInputTokens, contextWindow ?? Infinity)) * inputRate;
  const perOutputToken = BigInt(size.answers) * rates.output;
  const limit = Math.min(size.outputCap ?? Infinity, maxOutput ?? Infinity, contextWindow ?? Infinity);
  const outputLimit = limit === Infinity ? undefined : limit;
  const bounded = outputLimit !== undefined || perOutputToken === 0n;
  const worstCase = bounded ? worstCaseAt({ input, perOutputToken }, outputLimit ?? 0) : undefined;
  return { input, perOutputToken, outputLimit, worstCase };
}

/** The most that the call costs if no answer passes `outputTokens`. */
export function worstCaseAt(quoted: Pick<Quote, "input" | "perOutputToken">, outputTokens: number): Nanos {
  return perMillion(quoted.input + BigInt(outputTokens) * quoted.perOutputToken);
}

/** The output cap worth at most half of what `left` has after the input, so that the next call also finds room. */
export function capToFit(quoted: Quote, left: Nanos): CappedCall | undefined {
  if (quoted.perOutputToken === 0n) return undefined;
  const affordable = Number((left * 1_000_000n - quoted.input) / 2n / quoted.perOutputToken);
  if (affordable < SMALLEST_CAP) return undefined;
  const outputCap = Math.min(affordable, quoted.outputLimit ?? CAP_WHEN_LIMIT_IS_UNKNOWN);
  return { outputCap, hold: worstCaseAt(quoted, outputCap) };
}
