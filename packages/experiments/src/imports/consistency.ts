import { isDeepStrictEqual } from "node:util";
import { sum } from "@throttle/stats";
import { isStrictTool } from "../evidence/gates.ts";
import type { BlockReport, RunReport } from "../evidence/run-report.ts";
import { disagreement } from "./refusal.ts";

/** Timestamps come from the wall clock, which may be stepped, and durations from a monotonic one. */
const CLOCK_SLACK = { seconds: 2, share: 0.02 };

/** Refuses a run whose totals, timestamps or manifest do not fit its blocks. */
export function checkConsistent({ status, startedAt, endedAt, manifest, totals, conditions }: RunReport): void {
  const blocks = conditions.flatMap((condition) => condition.blocks);
  const total = (read: (block: BlockReport) => number): number => sum(blocks.map(read));
  const span = startedAt && endedAt ? (Date.parse(endedAt) - Date.parse(startedAt)) / 1000 : totals.seconds;
  const slack = CLOCK_SLACK.seconds + CLOCK_SLACK.share * totals.seconds;
  const whole = status === "complete" && totals.exact && isStrictTool(manifest.tool);
  const sent = total(({ requests }) => requests.sent) + totals.warmups;
  const loads = conditions.map(({ load }) => load);
  const faults = {
    "a block's count of requests": blocks.some(
      ({ valid, requests }) =>
        requests.sent < requests.valid + requests.failed + requests.cancelled || (valid && requests.failed > 0),
    ),
    "a block's duration": blocks.some(({ valid, seconds }) => valid && seconds === 0),
    "the run's start or end": span < 0 || span < totals.seconds - slack || (whole && span > totals.seconds + slack),
    "the run's duration": total(({ seconds }) => seconds) > totals.seconds * 1.001 + 0.01,
    "the run's count of requests": whole && totals.requests !== sent,
    "the run's count of failures": totals.failed < total(({ requests }) => requests.failed),
    "the manifest's list of loads": whole && !isDeepStrictEqual(loads, manifest.traffic.loads),
  };
  const [field] = Object.entries(faults).find(([, failed]) => failed) ?? [];
  if (field !== undefined) throw disagreement(field);
}
