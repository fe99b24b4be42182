import { crc32 } from "node:zlib";
import { type Nanos, nanos, toDecimal } from "@throttle/pricing";
import Big from "big.js";
import type { Compute } from "../records/record.ts";

export type ComputeRates = Pick<Compute, "vcpuHourUsd" | "gbHourUsd">;

/** AgentCore Runtime's list prices, for its first platform version. */
export const LIST_RATES: ComputeRates = { vcpuHourUsd: "0.0895", gbHourUsd: "0.00945" };

export interface Row {
  /** All that the ledger keeps of it, to know it again. */
  mark: string;
  atMs: number;
  vcpuHours: Big;
  gbHours: Big;
}

export function rowFrom(text: string): Row {
  const [at, vcpu = "", gb = ""] = text.split(" ");
  const atMs = Number(at);
  return { mark: atMs.toString(36) + crc32(text).toString(36), atMs, vcpuHours: new Big(vcpu), gbHours: new Big(gb) };
}

/** A session keeps the rates that it was billed at, unless others are given. */
export function computeWith(
  before: Compute | undefined,
  added: readonly Row[],
  given: { vcpuHour?: Nanos; gbHour?: Nanos },
): Compute {
  const kept = before ?? LIST_RATES;
  const sum = (name: "vcpuHours" | "gbHours"): string =>
    added.reduce((total, row) => total.plus(row[name]), new Big(before?.[name] ?? 0)).toFixed();
  return {
    vcpuHours: sum("vcpuHours"),
    gbHours: sum("gbHours"),
    vcpuHourUsd: given.vcpuHour === undefined ? kept.vcpuHourUsd : toDecimal(given.vcpuHour),
    gbHourUsd: given.gbHour === undefined ? kept.gbHourUsd : toDecimal(given.gbHour),
    rows: (before?.rows ?? 0) + added.length,
    firstRowMs: added.reduce((first, { atMs }) => Math.min(first, atMs), before?.firstRowMs ?? Infinity),
    lastRowMs: added.reduce((last, { atMs }) => Math.max(last, atMs), before?.lastRowMs ?? -Infinity),
  };
}

/** Rounds once, and up, from the whole session's hours, so the way that its rows were split among files changes nothing. */
export function costOfCompute({ vcpuHours, gbHours, vcpuHourUsd, gbHourUsd }: Compute): Nanos {
  const dollars = new Big(vcpuHours).times(vcpuHourUsd).plus(new Big(gbHours).times(gbHourUsd));
  return nanos(BigInt(dollars.times(1e9).toFixed(0, Big.roundUp)));
}

/** The name spells the rates out, so it needs no look-up. */
export function revisionAt({ vcpuHourUsd, gbHourUsd }: ComputeRates): string {
  return `agentcore-vcpu-${vcpuHourUsd}-gb-${gbHourUsd}`;
}
