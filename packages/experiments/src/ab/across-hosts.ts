import type { Effect } from "@throttle/stats";
import { LEAST_VARIANCE, type Run, shiftOfGroups, shiftOfProcesses } from "../verdict/noise.ts";

/** The log of the candidate's time for a token over the baseline's, in one run. */
export interface HostGap extends Pick<Effect, "estimate" | "standardError"> {
  atSeconds: number;
}

export const FEWEST_CALIBRATIONS = 3;

/**
 * Taking turns cancels only the drift that two servers share. With no calibration, each host is assumed to drift as a
 * check's does. With it, the gap is set against the earlier gaps, as a check is against earlier checks.
 */
export function acrossHosts(gap: HostGap, calibrations: readonly HostGap[]): Effect {
  const runOf = ({ estimate, standardError, atSeconds }: HostGap, group: string, server: string): Run => ({
    ...{ group, launch: group, server, atSeconds },
    value: estimate,
    variance: Math.max(LEAST_VARIANCE, standardError ** 2),
  });
  if (calibrations.length === 0) {
    const from = runOf({ ...gap, estimate: 0, standardError: 0 }, "baseline", "baseline");
    const to = runOf(gap, "candidate", "candidate");
    return shiftOfProcesses([from, to], from, to);
  }
  const earlier = calibrations.map((each) => runOf(each, "calibration", "both"));
  const now = runOf(gap, "now", "both");
  return shiftOfGroups([...earlier, now], earlier[0] as Run, now, 2);
}
