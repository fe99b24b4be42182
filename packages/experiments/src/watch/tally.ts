/** What happened over some time. Tallies add up, so one interval and a week of them have the same form and size. */
export interface Tally {
  seconds: number;
  /** Whole intervals with no sign of work. */
  idleSeconds: number;
  /** Outages and restarts, which are neither busy nor idle. */
  unobservedSeconds: number;
  /** The part of those whose tokens may be missing. */
  uncountedSeconds: number;
  inputTokens: number;
  outputTokens: number;
  preemptions: number;
  restarts: number;
  /** Scrapes that gave the number of running requests, and then sums over those scrapes. */
  samples: number;
  occupiedSamples: number;
  queuedSamples: number;
  running: number;
  /** The most that any one scrape showed. */
  peakRunning: number;
  peakKvUse: number;
}

export const NOTHING: Tally = {
  seconds: 0,
  idleSeconds: 0,
  unobservedSeconds: 0,
  uncountedSeconds: 0,
  inputTokens: 0,
  outputTokens: 0,
  preemptions: 0,
  restarts: 0,
  samples: 0,
  occupiedSamples: 0,
  queuedSamples: 0,
  running: 0,
  peakRunning: 0,
  peakKvUse: 0,
};

const KEYS = Object.keys(NOTHING) as (keyof Tally)[];

export function add(a: Tally, b: Tally): Tally {
  const total = { ...NOTHING };
  for (const key of KEYS) total[key] = key.startsWith("peak") ? Math.max(a[key], b[key]) : a[key] + b[key];
  return total;
}

/** Time of which nothing is known. */
export function blind(seconds: number): Tally {
  return { ...NOTHING, seconds, unobservedSeconds: seconds, uncountedSeconds: seconds };
}
