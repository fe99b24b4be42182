import { type Effect, type NoiseSource, type Observation, shiftEffect } from "@throttle/stats";

/** One run's log cost, with where and when it ran. */
export interface Run extends Observation {
  /** Runs on different servers share no noise. */
  server: string;
  /** Runs with the same one had the same server process. */
  launch: string;
  atSeconds: number;
}

type Prior = NoiseSource<Run>["prior"];

/** Of a run. No clock is better than this. */
export const LEAST_VARIANCE = 1e-8;

const MINUTE = 60;
const DAY = 86_400;

/**
 * What is assumed until runs show otherwise. The weight lies at the worst that `npm run simulate:verdicts` holds to 5%
 * false winners. The sizes far from it are there so that a steadier or wilder machine can be learnt.
 */
const PRIORS = {
  restart: percents([0.4, 0.004], [1.1, 0.03], [2.4, 0.9], [5, 0.06], [15, 0.006]),
  quickDrift: percents([0.4, 0.02], [1.2, 0.15], [2.7, 0.6], [5.5, 0.2], [12, 0.025], [30, 0.005]),
  slowDrift: percents([0.8, 0.002], [2, 0.015], [4.8, 0.9], [11, 0.075], [30, 0.008]),
};

function percents(...sizes: [percent: number, weight: number][]): Prior {
  return sizes.map(([percent, weight]) => [percent / 100, weight]);
}

/** Noise that fades with time. Each part is a share of it, and the seconds in which that share falls to 1/e. */
function fading(...parts: [share: number, seconds: number][]): (a: Run, b: Run) => number {
  return (a, b) => {
    if (a.server !== b.server) return 0;
    const apart = Math.abs(a.atSeconds - b.atSeconds);
    return a === b ? 1 : parts.reduce((shared, [share, seconds]) => shared + share * Math.exp(-apart / seconds), 0);
  };
}

const RESTART: NoiseSource<Run> = { prior: PRIORS.restart, correlation: (a, b) => Number(a.launch === b.launch) };
const DRIFTS: NoiseSource<Run>[] = [
  { prior: PRIORS.quickDrift, correlation: fading([0.85, MINUTE]) },
  { prior: PRIORS.slowDrift, correlation: fading([0.7, 20 * MINUTE], [0.3, DAY]) },
];

/** The change from one run's group to another's, allowing for restarts and for the drift of each host in a value. */
export function shiftOfGroups(runs: readonly Run[], from: Run, to: Run, hosts = 1): Effect {
  const drifts = DRIFTS.map(({ correlation, prior }) => ({
    correlation,
    prior: prior.map(([sd, weight]) => [sd * Math.sqrt(hosts), weight] as const),
  }));
  return shiftEffect(runs, [from.group, to.group], [RESTART, ...drifts]);
}

/** The change from one run's process to another's. What a restart did to each is part of it, and not noise. */
export function shiftOfProcesses(runs: readonly Run[], from: Run, to: Run): Effect {
  const processOf = ({ group, launch }: Run): string => `${group} ${launch}`;
  const processes = runs.map((run) => ({ ...run, group: processOf(run) }));
  return shiftEffect(processes, [processOf(from), processOf(to)], DRIFTS);
}
