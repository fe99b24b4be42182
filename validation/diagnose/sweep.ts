import { classify } from "@throttle/experiments";
import { BUILDS, type BuildName, drawSetup } from "./built-servers.ts";
import { virtualProbe, withoutMetrics } from "./virtual-probe.ts";

const CONTEXT = 8192;

export interface Score {
  right: number;
  /** `mixed`, with the built regime among its causes, or one of the causes of a server that was built mixed. */
  partly: number;
  unnamed: number;
  /** Each seed, and what it was called. */
  wrong: string[];
}

/** Probes servers with one fault, and scores the rule with their metrics and without. */
export async function sweep(name: BuildName, seeds: readonly number[]): Promise<{ metrics: Score; timings: Score }> {
  const { regime, causes } = BUILDS[name];
  const blank = (): Score => ({ right: 0, partly: 0, unnamed: 0, wrong: [] });
  const scores = { metrics: blank(), timings: blank() };
  for (const seed of seeds) {
    const setup = drawSetup(name, seed);
    const probed = await virtualProbe(setup);
    for (const [score, observations] of [
      [scores.metrics, probed],
      [scores.timings, withoutMetrics(probed)],
    ] as const) {
      // A server lists a context that its KV cache can hold.
      const found = classify(observations, { contextWindow: Math.min(CONTEXT, setup.server.kvCacheTokens ?? CONTEXT) });
      const built = found.causes.filter((cause) => (causes as readonly string[]).includes(cause));
      if (found.classification === regime && built.length === causes.length) score.right++;
      else if (found.classification === "inconclusive") score.unnamed++;
      else if (built.length > 0) score.partly++;
      else score.wrong.push(`${seed}: ${found.causes.join(" and ")}`);
    }
  }
  return scores;
}
