import { LOAD_KINDS, type Load } from "../../evidence/load-names.ts";
import type { Estimate } from "../../evidence/run-report.ts";
import type { Axis } from "../parts/chart.ts";
import { exact } from "../parts/figures.ts";

type LogScale = Axis["scale"] & { domain: readonly [number, number] };

/** Sweeps mostly double, so the axis is logarithmic. Its ticks are the tested loads, less those that would collide. */
export function loadAxis(kind: Load["kind"], values: readonly number[]): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const gap = (most / least) ** (1 / 11);
  const ticks: number[] = [];
  for (const value of [...new Set(values)].sort((a, b) => a - b))
    if (value >= (ticks.at(-1) ?? 0) * gap) ticks.push(value);
  return { label: LOAD_KINDS[kind].axis, format: exact, scale: { type: "log", domain: [least, most], ticks } };
}

/**
 * For figures so far apart that the low ones would lie flat along the floor of a linear axis. It makes room for their
 * intervals, but not for a low bound near 0, which would take most of it.
 */
export function logScaleIfWide(figures: readonly Estimate[]): LogScale | undefined {
  const means = figures.map(({ mean }) => mean);
  if (Math.min(...means) <= 0 || Math.max(...means) / Math.min(...means) <= 20) return undefined;
  const least = Math.min(...figures.map(({ mean, low }) => Math.max(low ?? mean, mean / 4)));
  const most = Math.max(...figures.map(({ mean, high }) => high ?? mean));
  const steps = most / least > 1000 ? [1] : most / least > 100 ? [1, 3] : [1, 2, 5];
  const first = Math.floor(Math.log10(least));
  const decades = Array.from({ length: Math.ceil(Math.log10(most)) - first + 1 }, (_, index) => 10 ** (first + index));
  const all = decades.flatMap((decade) => steps.map((step) => step * decade));
  const domain = [all.findLast((tick) => tick <= least) ?? least, all.find((tick) => tick >= most) ?? most] as const;
  return { type: "log", nice: false, domain, ticks: all.filter((tick) => tick >= domain[0] && tick <= domain[1]) };
}
