import { formatUsd, type Nanos, nanos, toDecimal } from "@throttle/pricing/money";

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
  const rounded = Number(value.toFixed(1));
  return `${rounded < 0 ? "" : "+"}${rounded.toFixed(1)}%`;
}

export function isoTime(ms: number | undefined): string | undefined {
  return ms === undefined ? undefined : new Date(ms).toISOString();
}

export function decimalUsd(amount: Nanos | undefined): string | undefined {
  return amount === undefined ? undefined : toDecimal(amount);
}

/** A total with unknown lines in it is a floor, and says so with a plus. */
export function floorText(amount: Nanos, unknownLines: number): string {
  return `${formatUsd(amount)}${unknownLines > 0 ? "+" : ""}`;
}

/** A name that fits a column. */
export function clipped(name: string): string {
  return name.length > 48 ? `${name.slice(0, 45)}...` : name;
}

/** Three significant digits, or more for a whole number. */
export function figure(value: number): string {
  return value >= 100 ? count(value) : String(Number(value.toPrecision(3)));
}
