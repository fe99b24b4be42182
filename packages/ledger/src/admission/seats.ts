import type { KeyHolder } from "../records/record.ts";

/** Whose calls a concurrency limit counts together: a person's from every key and machine, or else a machine's. */
export function seatOf({
  team,
  person,
  machine,
}: Pick<KeyHolder, "team"> & Partial<Record<"person" | "machine", string | null>>): string {
  return typeof person === "string" ? `p${team.length} ${team}${person}` : `m${team.length} ${team}${machine}`;
}

/** The calls in flight, at one moment. */
export interface Seats {
  taken(seat: string): number;
  /** Whether one of them may be over, with its ending not yet written. */
  mayBeOver(seat: string): boolean;
}
