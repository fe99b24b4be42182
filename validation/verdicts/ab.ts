import {
  AB_DEFAULTS,
  type Bench,
  type Design,
  type HostGap,
  type Judged,
  takeTurns,
  type Variant,
} from "@throttle/experiments";
import { sum } from "@throttle/stats";
import type { Trial } from "./outcome.ts";
import { type Process, REQUESTS_A_BLOCK, TOKENS_A_BLOCK, type World } from "./world.ts";

const ALIKE = {
  model: "m",
  capHitShare: 1,
  ttftMs: { p50: 1 },
  totals: { requests: 1, inputTokens: 1, outputTokens: 1 },
};

async function play(
  world: World,
  design: Design,
  blocks: number,
  processOf: (variant: Variant) => Process,
): Promise<Judged> {
  const bench: Bench = {
    async takeTurn(variant) {
      const process = processOf(variant);
      const seconds = sum(Array.from({ length: blocks }, () => world.block(process)));
      return { kind: "turn", seconds, outputTokens: blocks * TOKENS_A_BLOCK, clientBound: false };
    },
    behaviourOf: () => ALIKE,
    tossCoin: () => world.random.percent(50),
    nowSeconds: () => world.seconds,
  };
  return (await takeTurns(design, bench)) as Judged;
}

/** Two live servers. On separate hosts, `calibrations` A/A runs come first, and then the candidate is relaunched. */
export function twoUrls(calibrations = 0): Trial {
  return async (world, saving) => {
    const { separateHosts, candidateAfterBlocks } = world.scenario;
    const sides = { baseline: world.launch(0), candidate: world.launch(0, Number(separateHosts)) };
    const gaps: HostGap[] = [];
    const kind = separateHosts ? "separate-hosts" : "one-host";
    const run = (earlier: HostGap[]): Promise<Judged> =>
      play(
        world,
        { kind, mostPairs: AB_DEFAULTS.blocks, priceRatio: undefined, calibrations: earlier },
        1,
        (side) => sides[side],
      );
    while (gaps.length < calibrations) gaps.push({ ...(await run([])).finding.paired, atSeconds: world.seconds });
    world.wait(candidateAfterBlocks);
    // A claim about two processes is true or false of them as they were started, so there the saving is their whole gap.
    sides.candidate =
      calibrations > 0
        ? world.launch(saving, 1)
        : { ...sides.candidate, level: sides.baseline.level + Math.log1p(-saving) };
    const { finding, pairs } = await run(gaps);
    const requests = 2 * (pairs.length * REQUESTS_A_BLOCK + AB_DEFAULTS.warmup);
    return { verdict: finding.verdict, scope: finding.claim?.scope, truth: Math.log1p(-saving), requests };
  };
}

/** One URL, and a fresh launch for every turn. */
export const relaunches: Trial = async (world, saving) => {
  const { launches, blocksALaunch, warmup } = AB_DEFAULTS;
  const design: Design = { kind: "relaunches", mostPairs: launches, priceRatio: undefined, calibrations: [] };
  const { finding, pairs } = await play(world, design, blocksALaunch, (variant) => {
    world.wait(world.scenario.candidateAfterBlocks);
    return world.launch(variant === "candidate" ? saving : 0);
  });
  const requests = 2 * pairs.length * (blocksALaunch * REQUESTS_A_BLOCK + warmup);
  return { verdict: finding.verdict, scope: finding.claim?.scope, truth: Math.log1p(-saving), requests };
};
