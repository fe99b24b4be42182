import { type Finding, gateOf } from "@throttle/experiments";

const EXIT_CODES = { pass: 0, costlier: 4, "not-judged": 5 };

/** The exit code under `--fail-if-costlier`. A first check has nothing to be costlier than. */
export function gate(finding: Finding | undefined, percent: number | undefined): number {
  return finding === undefined || percent === undefined ? 0 : EXIT_CODES[gateOf(finding, percent)];
}
