import type { Period } from "./listing.ts";

export function periodAt(periods: readonly Period[], atMs: number): Period | undefined {
  const at = new Date(atMs);
  const [day = "", time = ""] = at.toISOString().split("T");
  return periods.findLast(({ from, hours, weekdays }) => {
    if (from !== undefined && day < from) return false;
    if (weekdays && at.getUTCDay() % 6 === 0) return false;
    if (hours === undefined) return true;
    const [start = "", end = ""] = hours.split("-");
    return start < end ? time >= start && time < end : time >= start || time < end;
  });
}
