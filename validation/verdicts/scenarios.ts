/** Standard deviations of log cost. They are assumed, not measured. */
export interface Scenario {
  name: string;
  blockSd: number;
  /** Of drift and launch together. */
  betweenRunsSd: number;
  launchSd: number;
  /** How much of the drift is left after one block. */
  driftKept: number;
  /** Blocks' worth of time between the baseline's last check and the candidate's. */
  candidateAfterBlocks: number;
  /** Each side of `ab` has its own drift. */
  separateHosts: boolean;
  /** How long a block takes. */
  blockSeconds: number;
}

const USUAL = { launchSd: 0.01, driftKept: 0.95, candidateAfterBlocks: 5, separateHosts: false, blockSeconds: 2.5 };
const TYPICAL = { ...USUAL, blockSd: 0.04, betweenRunsSd: 0.035 };
const NOISY = { ...USUAL, blockSd: 0.05, betweenRunsSd: 0.05 };
const LATE = { ...USUAL, blockSd: 0.03, betweenRunsSd: 0.05, driftKept: 0.998, candidateAfterBlocks: 2_000 };

export const SCENARIOS: readonly Scenario[] = [
  { ...USUAL, name: "Quiet", blockSd: 0.03, betweenRunsSd: 0.02 },
  { ...TYPICAL, name: "Typical" },
  { ...NOISY, name: "Noisy" },
  { ...USUAL, name: "Restart-heavy", blockSd: 0.03, betweenRunsSd: 0.03, launchSd: 0.028 },
  { ...LATE, name: "Late" },
  { ...TYPICAL, name: "Separate hosts", separateHosts: true },
];

/** Beyond the six: other clocks, and machines worse than any that Throttle assumes. */
export const HARDER: readonly Scenario[] = [
  { ...NOISY, name: "Noisy, 3-minute restart", candidateAfterBlocks: 72 },
  { ...NOISY, name: "Noisy, 0.5 s blocks", blockSeconds: 0.5 },
  { ...NOISY, name: "Noisy, 12 s blocks", blockSeconds: 12 },
  { ...LATE, name: "Late, 0.5 s blocks", blockSeconds: 0.5 },
  { ...LATE, name: "Late by 10 minutes", candidateAfterBlocks: 240 },
  { ...NOISY, name: "Noisy, separate hosts", separateHosts: true },
  { ...LATE, name: "Late, separate hosts", separateHosts: true },
  { ...USUAL, name: "Restarts of 6%", blockSd: 0.03, betweenRunsSd: 0.061, launchSd: 0.06 },
  { ...USUAL, name: "Drift of 10%", blockSd: 0.05, betweenRunsSd: 0.1 },
];
