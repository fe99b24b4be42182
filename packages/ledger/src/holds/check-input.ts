import type { HoldRequest } from "../admission/admission.ts";
import { LedgerError } from "../ledger-error.ts";
import type { Ending } from "../records/record.ts";

// Many callers share each commit, so what would fail one is turned away before it is queued.

const LARGEST = 10n ** 18n;

const isMoney = (amount: unknown): boolean => typeof amount === "bigint" && amount >= 0n && amount <= LARGEST;
const isCount = (count: unknown): boolean => Number.isSafeInteger(count) && (count as number) >= 0;

export function checkHold({ budget, call, demand }: HoldRequest): void {
  const { worstCase = 0n, estimate = 0n } = demand ?? {};
  if (typeof worstCase !== "bigint" || worstCase < 0n || !isMoney(estimate)) {
    throw new LedgerError("A hold's amounts are nanodollars, as a bigint from zero. Use govern to give dollars.");
  }
  if (
    typeof budget !== "string" ||
    typeof call?.model !== "string" ||
    typeof call.protocol !== "string" ||
    !Array.isArray(call.controls)
  ) {
    throw new LedgerError("A hold needs a budget's id, and a call with a model, a protocol and controls.");
  }
}

export function checkEnding(id: string, { outcome, cost, usage, httpStatus = 0 }: Ending): void {
  const money = cost?.state === "unknown" ? isMoney(cost.floor) && isMoney(cost.stillHeld) : isMoney(cost?.amount);
  if (typeof id !== "string" || typeof outcome !== "string" || typeof cost?.state !== "string" || !money) {
    throw new LedgerError(
      "An ending needs a request's id, an outcome, and a cost in nanodollars of up to $1,000,000,000.",
    );
  }
  if (!isCount(httpStatus) || (usage && !Object.values(usage).every(isCount))) {
    throw new LedgerError("Token counts are whole numbers from zero.");
  }
}
