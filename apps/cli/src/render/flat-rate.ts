import type { Nanos } from "@throttle/pricing";
import { floorText, plural } from "./figures.ts";

/** What calls on flat-rate plans would have cost, if there were any. */
export function flatRateRows(listValue: Nanos, unvaluedCalls: number): string[][] {
  if (listValue === 0n && unvaluedCalls === 0) return [];
  const gap = unvaluedCalls > 0 ? `; ${plural(unvaluedCalls, "call")} of unknown value` : "";
  return [["Flat rate", floorText(listValue, unvaluedCalls), `at list prices, and not spend${gap}`]];
}
