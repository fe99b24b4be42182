import { markdownTable } from "markdown-table";
import { describeRatios, median } from "../support/machine.ts";
import type { Figures, WorkloadName } from "./workloads.ts";

export interface Result {
  name: string;
  rounds: Record<WorkloadName, Figures>[];
}

const whole = (value: number): string => Math.round(value).toLocaleString("en");

/** Medians over the rounds. Added latency is measured against calling the mock directly. */
export function report(direct: Result, results: readonly Result[]): string {
  const figure = ({ rounds }: Result, workload: WorkloadName, name: keyof Figures): number =>
    median(rounds.map((round) => round[workload][name]));
  const rate = (workload: WorkloadName) => (result: Result) => whole(figure(result, workload, "perSecond"));
  const cpu = (workload: WorkloadName) => (result: Result) => whole(figure(result, workload, "cpuUs"));
  const added = (workload: WorkloadName) => (result: Result) =>
    (["p50Ms", "p99Ms"] as const)
      .map((name) => (figure(result, workload, name) - figure(direct, workload, name)).toFixed(2))
      .join(" / ");
  const peak = (workload: WorkloadName) => (result: Result) =>
    whole(Math.max(...result.rounds.map((round) => round[workload].peakMegabytes)));
  const [ours] = results;
  const lead = (workload: WorkloadName) => (result: Result) => {
    if (ours === undefined || result === ours) return "";
    const ratios = ours.rounds.map(
      (round, index) => round[workload].perSecond / (result.rounds[index]?.[workload].perSecond ?? 0),
    );
    return describeRatios(ratios);
  };
  const lines: [string, (result: Result) => string][] = [
    ["1 KB requests a second", rate("small")],
    [`… ${ours?.name}'s rate over theirs`, lead("small")],
    ["… CPU µs each", cpu("small")],
    ["… added ms, p50 / p99", added("smallAlone")],
    ["200 KB requests a second", rate("large")],
    [`… ${ours?.name}'s rate over theirs`, lead("large")],
    ["… CPU µs each", cpu("large")],
    ["… added ms, p50 / p99", added("largeAlone")],
    ["CPU µs a paced chunk", cpu("streams")],
    ["… added ms, p50 / p99", added("streams")],
    ["Peak memory at 1 KB, MB", peak("small")],
    ["… over the whole run", peak("streams")],
  ];
  const table = markdownTable(
    [["", ...results.map(({ name }) => name)], ...lines.map(([title, cell]) => [title, ...results.map(cell)])],
    { align: ["l", ...results.map(() => "r")] },
  );
  return `${table}\n\nThe mock alone answers ${rate("small")(direct)} and ${rate("large")(direct)} requests a second.`;
}
