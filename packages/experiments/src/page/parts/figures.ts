import { formatUsd, nanos } from "@throttle/pricing";
import type { Estimate } from "../../evidence/run-report.ts";

/** Stands for a figure that is not known, which is never written as 0. */
export const UNKNOWN = "–";

export type Format = (value: number) => string;

const numbers = (options: Intl.NumberFormatOptions): Format => new Intl.NumberFormat("en-US", options).format;

/** As it was typed, such as a load. */
export const exact: Format = numbers({ maximumFractionDigits: 9 });
const whole = numbers({ maximumFractionDigits: 0 });
const threeDigits = numbers({ maximumSignificantDigits: 3 });
const signed = numbers({ minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay: "exceptZero" });

export const amount: Format = (value) => (Math.abs(value) < 100 ? threeDigits : whole)(value);
export const usd: Format = (value) => formatUsd(nanos(BigInt(Math.round(value * 1e9))));
export const duration: Format = (ms) => (ms < 1000 ? `${amount(ms)} ms` : `${amount(ms / 1000)} s`);
export const change: Format = (percent) => `${signed(percent).replace("-", "−")}%`;

/** How one kind of figure is written, and how its axis's ticks are, which are round and need fewer digits. */
export interface Scale {
  format: Format;
  tick: Format;
}

const compact = numbers({ notation: "compact", maximumSignificantDigits: 4 });

export const AMOUNT: Scale = { format: amount, tick: compact };
export const USD: Scale = {
  format: usd,
  tick: (value) => (Number.isInteger(value) ? `$${compact(value)}` : usd(value)),
};
export const DURATION: Scale = { format: duration, tick: (ms) => (ms === 0 ? "0" : duration(ms)) };
export const CHANGE: Scale = {
  format: change,
  tick: (percent) => `${percent > 0 ? "+" : ""}${exact(percent).replace("-", "−")}%`,
};

const MOST_LISTED = 8;

export function listed(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  const more = distinct.length - MOST_LISTED;
  return `${distinct.slice(0, MOST_LISTED).join("; ")}${more > 0 ? `; and ${whole(more)} more` : ""}`;
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A figure with no interval. */
export function alone(mean: number): Estimate;
export function alone(mean: number | null | undefined): Estimate | null;
export function alone(mean: number | null | undefined): Estimate | null {
  return typeof mean === "number" ? { mean, low: null, high: null } : null;
}

export function bounds({ low, high }: Estimate, format: Format): string | undefined {
  return low === null || high === null ? undefined : `${format(low)} to ${format(high)}`;
}

export function withBounds(estimate: Estimate, format: Format): string {
  const interval = bounds(estimate, format);
  return `${format(estimate.mean)}${interval ? ` (${interval})` : ""}`;
}

/** In UTC, so that the page is the same wherever it is made. */
export function moment(iso: string): string {
  return `${iso.slice(0, 16).replace("T", " ")} UTC`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
