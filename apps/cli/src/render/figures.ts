import { formatUsd, nanos } from "@throttle/pricing";

export function count(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
}

/** For a statistic, which is a float. Money in the ledger never passes through here. */
export function dollars(value: number): string {
  return formatUsd(nanos(BigInt(Math.round(value * 1e9))));
}

export function signedPercent(value: number): string {
  return `${value < 0 ? "" : "+"}${value.toFixed(1)}%`;
}

export function isoTime(ms: number | undefined): string | undefined {
  return ms === undefined ? undefined : new Date(ms).toISOString();
}

/** As `2027-01-02 09:30`, in UTC. */
export function utcMinute(time: number | string): string {
  return new Date(time).toISOString().slice(0, 16).replace("T", " ");
}
