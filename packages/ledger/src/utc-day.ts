export const DAY_MS = 86_400_000;

/** As `2027-01-02`. */
export function dayOf(ms: number): string {
  return new Date(ms).toISOString().slice(0, 10);
}
