import { percentile } from "@throttle/stats";
import { markdownTable } from "markdown-table";
import type { Figures } from "../gateway/workloads.ts";
import { median } from "../support/machine.ts";

export interface Result {
  name: string;
  rounds: Figures[];
}

const whole = (value: number): string => Math.round(value).toLocaleString("en");
const signed = (ratio: number): string => `${ratio < 1 ? "-" : "+"}${Math.abs(100 * ratio - 100).toFixed(0)}%`;

/** Each gateway's CPU time over the first's in the same round: the median, and the middle half of the rounds. */
export function report(results: readonly Result[]): string {
  const [plain] = results;
  const rows = results.map(({ name, rounds }) => {
    const ratios = rounds.map(({ cpuUs }, round) => cpuUs / (plain?.rounds[round]?.cpuUs ?? Number.NaN));
    const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => signed(percentile(ratios, share)));
    return [
      name,
      whole(median(rounds.map(({ cpuUs }) => cpuUs))),
      rounds === plain?.rounds ? "" : `${middle} (${low} to ${high})`,
      whole(Math.max(...rounds.map(({ peakMegabytes }) => peakMegabytes))),
    ];
  });
  return markdownTable([["Gateway", "CPU µs a request", "Added", "Peak memory, MB"], ...rows], {
    align: ["l", "r", "r", "r"],
  });
}
