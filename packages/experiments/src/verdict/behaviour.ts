import { percentile } from "@throttle/stats";
import { CAP_HIT_SHIFT, REPETITION_SHIFT, TEMPLATE_TOKENS } from "../compare/run-gates.ts";
import type { Measurement } from "../cost/measurement.ts";

/** What a server did with the prompts, apart from what it cost. */
export type Behaviour = Pick<Measurement, "model" | "capHitShare" | "repetition" | "ttftMs" | "e2eMs"> & {
  totals: Pick<Measurement["totals"], "requests" | "inputTokens" | "outputTokens">;
};

interface Sign {
  of(behaviour: Behaviour): number | undefined;
  matters(before: number, now: number): boolean;
  say(before: number, now: number): string;
}

const LENGTH_SHIFT = 0.1;
const SLOWER = { share: 0.2, leastMs: 5 };
/** A figure that is within this many interquartile ranges of the baseline's proves nothing. */
const USUAL_WANDERS = 3;

const percent = (share: number): string => `${Math.round(share * 100)}%`;

const OUTPUT: Sign[] = [
  {
    of: ({ repetition }) => repetition,
    matters: (before, now) => Math.abs(now - before) >= REPETITION_SHIFT,
    say: (before, now) => `repeated text went from ${percent(before)} of an answer to ${percent(now)}`,
  },
  {
    of: ({ totals }) => totals.outputTokens / totals.requests,
    matters: (before, now) => Math.abs(now / before - 1) > LENGTH_SHIFT,
    say: (before, now) => `the mean answer went from ${before.toFixed(1)} tokens to ${now.toFixed(1)}`,
  },
  {
    of: ({ capHitShare }) => capHitShare,
    matters: (before, now) => Math.abs(now - before) >= CAP_HIT_SHIFT - 1e-9,
    say: (before, now) => `answers cut off at --max-tokens went from ${percent(before)} to ${percent(now)}`,
  },
];

const PROMPTS_READ: Sign = {
  of: ({ totals }) => totals.inputTokens / totals.requests,
  matters: (before, now) => Math.abs(now - before) > Math.max(TEMPLATE_TOKENS, before * LENGTH_SHIFT),
  say: (before, now) => `the same prompts went from ${before.toFixed(0)} tokens to ${now.toFixed(0)}, as if cut short`,
};

const LATENCY: Sign[] = [
  latency("the median first token", ({ ttftMs }) => ttftMs.p50),
  latency("the median answer", ({ e2eMs }) => e2eMs?.p50),
  latency("the 95th percentile answer", ({ e2eMs }) => e2eMs?.p95),
];

function latency(name: string, of: Sign["of"]): Sign {
  return {
    of,
    matters: (before, now) => now - before > Math.max(SLOWER.leastMs, before * SLOWER.share),
    say: (before, now) => `${name} went from ${before.toFixed(0)} ms to ${now.toFixed(0)} ms`,
  };
}

/** Why the two sides did not do the same work, so that their costs cannot be compared. */
export function outputChange(before: readonly Behaviour[], now: Behaviour): string | undefined {
  // Another model has another tokenizer.
  const sameModel = before.every(({ model }) => model === now.model);
  return shifts(sameModel ? [...OUTPUT, PROMPTS_READ] : OUTPUT, before, now).join(", and ") || undefined;
}

export function latencyWarnings(before: readonly Behaviour[], now: Behaviour): string[] {
  const worse = shifts(LATENCY, before, now);
  return worse.length === 0 ? [] : [`Latency got worse: ${worse.join("; ")}.`];
}

function shifts(signs: readonly Sign[], before: readonly Behaviour[], now: Behaviour): string[] {
  return signs.flatMap(({ of, matters, say }) => {
    const [earlier, value] = [before.flatMap((each) => of(each) ?? []), of(now)];
    if (value === undefined || earlier.length === 0) return [];
    // Quartiles, so that one odd check cannot hide every later shift.
    const usual = percentile(earlier, 0.5);
    const wander = percentile(earlier, 0.75) - percentile(earlier, 0.25);
    return matters(usual, value) && Math.abs(value - usual) > USUAL_WANDERS * wander ? [say(usual, value)] : [];
  });
}
