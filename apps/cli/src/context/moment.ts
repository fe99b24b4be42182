import { durationSchema } from "@throttle/ledger";
import { timeReader } from "@throttle/ledger/bills";
import { UsageError } from "./usage-error.ts";

/** A time ago or a date, in Unix milliseconds. */
export function momentOf(typed: string, flag: string): number {
  const { data: agoMs } = durationSchema.safeParse(typed);
  try {
    return agoMs === undefined ? timeReader()(typed) : Math.max(0, Date.now() - agoMs);
  } catch {
    throw new UsageError(
      `${flag} must be a time ago, as in 90m or 2d, or a date in UTC, as in 2027-01-02 or 2027-01-02T09:00.`,
    );
  }
}
