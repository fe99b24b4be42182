import { type Check, type Comparison, judgeCheck } from "@throttle/experiments";
import { meanInterval, sum, tCritical } from "@throttle/stats";
import type { Outcome, Trial } from "./outcome.ts";
import { type Process, REQUESTS_A_BLOCK, TOKENS_A_BLOCK, type World } from "./world.ts";

export interface History {
  /** Back to back, on one launch. */
  baselines: number;
  blocks: number;
}

/** A check as `throttle check` would keep it. The server gives no start time, which is the harder case. */
function checkOn(world: World, process: Process, label: string, count: number): Check {
  const blocks = Array.from({ length: count }, () => ({
    seconds: world.block(process),
    inputTokens: TOKENS_A_BLOCK,
    outputTokens: TOKENS_A_BLOCK,
  }));
  const [requests, all] = [count * REQUESTS_A_BLOCK, count * TOKENS_A_BLOCK];
  const seconds = sum(blocks.map((block) => block.seconds));
  return {
    ...{ id: `${world.seconds}`, createdAt: new Date(world.seconds * 1000).toISOString(), label, blocks },
    ...{
      endpoint: `http://host${process.host}/v1`,
      model: "m",
      server: {},
      config: {},
      gpus: 1,
      gpuHourlyRateUsd: "1.00",
    },
    workload: { promptsSha256: "", promptCache: "cold", requestsPerBlock: 4, concurrency: 2, maxTokens: 64 },
    totals: { requests, seconds, inputTokens: all, outputTokens: all, costUsd: "" },
    usdPerMillion: { output: { mean: seconds / all } },
    ...{ ttftMs: { p50: 1 }, capHitShare: 1 },
  } as Check;
}

function beforeAndAfter(world: World, saving: number, { baselines, blocks }: History, label = "after"): Story {
  const before = world.launch(0);
  const history = Array.from({ length: baselines }, () => checkOn(world, before, "before", blocks));
  world.wait(world.scenario.candidateAfterBlocks);
  const after = world.launch(saving, Number(world.scenario.separateHosts));
  return { history, check: checkOn(world, after, label, blocks), saving, asStarted: after.level - before.level };
}

interface Story {
  history: Check[];
  check: Check;
  saving: number;
  /** The true change from the baseline's process to the check's. */
  asStarted: number;
}

/** Each saving is tried on the same histories, so these are worked out once. */
const judgements = new Map<number, Check["judged"][]>();

/** Each earlier check was judged in its turn, and a false winner among them splits the history. */
function asSaved(history: readonly Check[]): Check[] {
  const key = sum(history.map(({ totals }) => totals.seconds));
  const known = judgements.get(key);
  const saved: Check[] = [];
  for (const [at, check] of history.entries())
    saved.push(known ? { ...check, judged: known[at] } : judgeCheck(check, saved, { metric: "output" }).check);
  if (judgements.size > 20_000) judgements.clear();
  judgements.set(
    key,
    saved.map(({ judged }) => judged),
  );
  return saved;
}

function judged({ history, check, saving, asStarted }: Story): Outcome {
  // The last earlier check is the default baseline, except on another host.
  const { comparison } = judgeCheck(check, asSaved(history), { metric: "output", against: history.at(-1) });
  const { verdict, claim } = comparison as Comparison;
  // A winner is held to the configuration whatever it claims, since that is how people will read it.
  const truth = verdict === "equivalent" && claim?.scope !== "configuration" ? asStarted : Math.log1p(-saving);
  return {
    verdict,
    truth,
    scope: claim?.scope,
    requests: sum([...history, check].map(({ totals }) => totals.requests)),
  };
}

/** `label` is "before" for a restart, or a change, that the user does not declare. */
export function throttleCheck(shape: History, label?: string): Trial {
  return (world, saving) => judged(beforeAndAfter(world, saving, shape, label));
}

/** Each configuration in turn, with a restart before every check. */
export function alternatingChecks(rounds: number): Trial {
  return (world, saving) => {
    const levels: number[] = [];
    const checks = Array.from({ length: rounds * 2 }, (_, at) => {
      world.wait(world.scenario.candidateAfterBlocks);
      const process = world.launch((at % 2) * saving, (at % 2) * Number(world.scenario.separateHosts));
      levels.unshift(process.level);
      const check = checkOn(world, process, at % 2 ? "after" : "before", 5);
      return { ...check, restarted: true };
    });
    const [now = 0, before = 0] = levels;
    return judged({ history: checks.slice(0, -1), check: checks.at(-1) as Check, saving, asStarted: now - before });
  };
}

/**
 * throttle-pro's published rule: the change from the last check must pass t × √2 × the baselines' relative deviation,
 * and the two checks' intervals over their blocks must not touch.
 */
export function throttleProCheck(shape: History): Trial {
  return (world, saving) => {
    const { history, check } = beforeAndAfter(world, saving, shape);
    const costOf = ({ blocks }: Check): ReturnType<typeof meanInterval> =>
      meanInterval(blocks.map(({ seconds }) => seconds));
    const earlier = history.map(costOf);
    const mean = sum(earlier.map((cost) => cost.mean)) / earlier.length;
    const deviation = Math.sqrt(sum(earlier.map((cost) => (cost.mean / mean - 1) ** 2)) / (earlier.length - 1));
    const [before, now] = [costOf(history.at(-1) as Check), costOf(check)];
    const beyondNoise = Math.abs(now.mean / before.mean - 1) > tCritical(earlier.length - 1) * Math.SQRT2 * deviation;
    const side = now.high < before.low ? "cheaper" : now.low > before.high ? "more-expensive" : "no-winner";
    const requests = (shape.baselines + 1) * shape.blocks * REQUESTS_A_BLOCK;
    return { verdict: beyondNoise ? side : "no-winner", truth: Math.log1p(-saving), requests };
  };
}
