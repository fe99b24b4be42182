import { inputTokens, noUsage, type Tokens } from "@throttle/pricing";
import { sum } from "@throttle/stats";
import type { OwnServer } from "./own-server.ts";

/** A twelfth of a year. */
export const HOURS_A_MONTH = 730;
const HOUR_MS = 3_600_000;

/** Calls that every price in question charges at one set of rates, with their tokens summed. */
export interface CallGroup {
  calls: number;
  tokens: Tokens;
  longestInput: number;
}

/** The traffic to be priced. Only its proportions count, and the length of its calls. */
export type Mix = { groups: readonly CallGroup[] } & (
  | { source: "typed" | "check" | "default" }
  | { source: "ledger"; fromMs: number; toMs: number; unknownCalls: number; silentCalls: number }
);

/** Of one request. The input includes what is cached. */
export interface RequestSize {
  inputTokens: number;
  cachedTokens: number;
  outputTokens: number;
}

export function typedMix(size: RequestSize): Mix {
  return { source: "typed", groups: [groupOf(1, size)] };
}

/** For when no mix is named: the one that was measured, which needs no extrapolation, or else a short chat. */
export function mixOfServer({ measured }: OwnServer): Mix {
  return measured
    ? { source: "check", groups: [groupOf(measured.load.requests, { ...measured.bill, cachedTokens: 0 })] }
    : { source: "default", groups: [groupOf(1, { inputTokens: 1_000, cachedTokens: 0, outputTokens: 250 })] };
}

function groupOf(calls: number, size: RequestSize): CallGroup {
  const { inputTokens: input, cachedTokens: cacheRead, outputTokens: output } = size;
  return {
    calls,
    tokens: { ...noUsage(), inputUncached: input - cacheRead, cacheRead, output },
    longestInput: input / calls,
  };
}

export function totalsOf({ groups }: Mix): RequestSize & { calls: number; tokens: number } {
  const input = sum(groups.map(({ tokens }) => inputTokens(tokens)));
  const output = sum(groups.map(({ tokens }) => tokens.output));
  return {
    calls: sum(groups.map(({ calls }) => calls)),
    tokens: input + output,
    inputTokens: input,
    cachedTokens: sum(groups.map(({ tokens }) => tokens.cacheRead)),
    outputTokens: output,
  };
}

/** The ledger's traffic at the same pace for a month. Less than a day has no night in it, and says nothing of a month. */
export function monthlyTokensOf(mix: Mix): number | undefined {
  if (mix.source !== "ledger") return undefined;
  const hours = (mix.toMs - mix.fromMs) / HOUR_MS;
  return hours < 24 ? undefined : Math.ceil((totalsOf(mix).tokens * HOURS_A_MONTH) / hours);
}
