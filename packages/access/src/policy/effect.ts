import { type Allowance, type BudgetChange, type Difference, durationSchema } from "@throttle/ledger";
import { type Nanos, parseUsd, toDecimal } from "@throttle/pricing";
import * as z from "zod";

export const directionSchema = z.enum(["tightens", "loosens", "same"]);
export type Direction = z.output<typeof directionSchema>;

/** What a change does to one limit. */
export const effectSchema = z.object({
  limit: z.string(),
  from: z.string(),
  to: z.string(),
  direction: directionSchema,
});
export type Effect = z.output<typeof effectSchema>;

/** One part that loosens makes the whole change one that does. */
export function directionOf(effects: readonly Effect[]): Direction {
  const any = (wanted: Direction): boolean => effects.some(({ direction }) => direction === wanted);
  return any("loosens") ? "loosens" : any("tightens") ? "tightens" : "same";
}

/** Null is no limit. */
export function compare(from: bigint | number | null, to: bigint | number | null): Direction {
  const [before, after] = [from ?? Infinity, to ?? Infinity];
  return after > before ? "loosens" : after < before ? "tightens" : "same";
}

export function dailyText(amount: Nanos | null): string {
  return amount === null ? "none" : `$${toDecimal(amount)}/day`;
}

export function dailyEffect(limit: string, from: Nanos | null, to: Nanos | null): Effect {
  return { limit, from: dailyText(from), to: dailyText(to), direction: compare(from, to) };
}

/** A new period can start with new money, so it counts as looser whatever its amount. */
export function compareAllowances(from: Allowance | null, to: Allowance | null): Direction {
  return from && to && from.recur !== to.recur ? "loosens" : compare(from?.amount ?? null, to?.amount ?? null);
}

function amountIn(text: string): Nanos | null {
  const parsed = parseUsd(text);
  return parsed.kind === "amount" ? parsed.amount : null;
}

function capOnlyFalls(stored: string, given: string): boolean {
  const [from, to] = [stored, given].map((text) => /up to (\$?)([\d.]+)/.exec(text));
  return (
    given === "none" || stored === "credit" || (!!from && !!to && from[1] === to[1] && Number(to[2]) < Number(from[2]))
  );
}

/** By the ledger's name for a term. A change to any other, such as the period, loosens. */
const TIGHTENS: Record<string, (stored: string, given: string) => boolean> = {
  amount: (stored, given) => compare(amountIn(stored), amountIn(given)) === "tightens",
  limit: (_, given) => given === "hard",
  pacing: (_, given) => given === "linear",
  borrow: (stored, given) =>
    (durationSchema.safeParse(given).data ?? Infinity) < (durationSchema.safeParse(stored).data ?? 0),
  rollover: capOnlyFalls,
  counts: (_, given) => given === "all",
  parent: (stored) => stored === "none",
};

/** For the ceiling or a stored budget. The running period is judged too, since its terms may not be the stored ones. */
export function budgetEffects({ budget, differences, adjustments }: BudgetChange): Effect[] {
  const judged = (changed: readonly Difference[], when: string): Effect[] =>
    changed
      // Borrowing only softens pacing, so it says nothing when that is turned on or off.
      .filter(
        ({ field }) => field !== "alerts" && !(field === "borrow" && changed.some((other) => other.field === "pacing")),
      )
      .map(({ field, stored, given }) => ({
        limit: budget.origin === "ceiling" ? "ceiling" : `${field} of ${budget.id}${when}`,
        from: stored,
        to: given,
        direction: TIGHTENS[field]?.(stored, given) ? "tightens" : "loosens",
      }));
  const alsoStored = ({ field, stored }: Difference): boolean =>
    differences.some((other) => other.field === field && other.stored === stored);
  return [
    ...judged(differences, ""),
    ...judged(
      adjustments.filter((one) => !alsoStored(one)),
      " in this period",
    ),
  ];
}
