import type { Slo } from "../../evidence/manifest.ts";
import { AMOUNT, DURATION, type Scale, USD } from "../parts/figures.ts";
import type { Quantity, Tested } from "./tested.ts";

/** What a chart of loads has on its vertical axis. */
export interface Measure extends Scale {
  name: string;
  unit: string;
  quantity: Quantity;
  against: "load" | "throughput";
  limit?: keyof Slo;
}

export const COST: Measure = {
  ...USD,
  name: "Cost",
  unit: "Dollars per million output tokens",
  quantity: "cost",
  against: "load",
};

export const THROUGHPUT: Measure = {
  ...AMOUNT,
  name: "Throughput",
  unit: "Output tokens a second",
  quantity: "throughput",
  against: "load",
};

export const LATENCIES = [
  { metric: "e2e", name: "Latency", span: "time to the last token" },
  { metric: "ttft", name: "First token", span: "time to the first token" },
] as const;

/** Medians are drawn as well where a file has no p95, and never on the same axis as one. */
export function latencyMeasures(tested: readonly Tested[]): Measure[] {
  return LATENCIES.flatMap(({ metric, name, span }) => {
    const shared = { ...DURATION, name, against: "throughput" } as const;
    const p95: Measure = { ...shared, unit: `p95 ${span}`, quantity: `${metric}P95Ms`, limit: `${metric}P95Ms` };
    const median: Measure = { ...shared, unit: `Median ${span}`, quantity: `${metric}P50Ms` };
    return tested.some(({ values }) => values[median.quantity] && !values[p95.quantity]) ? [p95, median] : [p95];
  });
}
