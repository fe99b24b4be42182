import type { Period } from "../listing.ts";
export function withAdditions(_provider: string, _entry: string, period: Period): Period {
  return period;
}
