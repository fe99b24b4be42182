import type { Demand, HoldRequest } from "../admission/admission.ts";
import { LedgerError } from "../ledger-error.ts";
import type { CallFacts, Ending, KeyHolder } from "../records/record.ts";

// Many callers share each commit, so what would fail one is turned away before it is queued.

const LARGEST = 10n ** 18n;
/** A run is indexed, and PostgreSQL limits an index entry's size. */
const LONGEST_RUN = 512;

const isMoney = (amount: unknown): boolean => typeof amount === "bigint" && amount >= 0n && amount <= LARGEST;
const isCount = (count: unknown): boolean => Number.isSafeInteger(count) && (count as number) >= 0;
const isText = (text: unknown): boolean => typeof text === "string";
const isOptionalText = (text: unknown): boolean => text === undefined || text === null || typeof text === "string";

function isHolder({ key, person, machine, team }: KeyHolder): boolean {
  return isText(key) && isText(team) && isText(person ?? machine) && isOptionalText(machine);
}

export function checkHold({ budget, also, maxInFlight, call, demand, posture }: HoldRequest): void {
  checkDemand(demand);
  checkCall(budget, call, posture ?? "");
  if (also !== undefined && !(Array.isArray(also) && also.every(isText)))
    throw new LedgerError("A hold's `also` is a list of budgets' ids.");
  if (maxInFlight !== undefined && !(isCount(maxInFlight) && call.caller))
    throw new LedgerError("A hold's `maxInFlight` is a whole number from zero, and needs the call's `caller`.");
}

export function checkDemand(demand: Demand | undefined): void {
  const { worstCase = 0n, estimate = worstCase } = demand ?? {};
  if (typeof worstCase !== "bigint" || worstCase < 0n || !isMoney(estimate)) {
    throw new LedgerError(
      "A hold's amounts are nanodollars, as a bigint from zero up to $1,000,000,000. Use govern to give dollars.",
    );
  }
}

export function checkCall(budget: string, call: CallFacts, word: string): void {
  const { model, protocol, controls, billing, provider, publisher, family, priceRevision, route, labels } = call ?? {};
  const optional = [billing, provider, publisher, family, priceRevision, route?.pool, route?.account];
  if (![budget, word, model, protocol].every(isText) || !Array.isArray(controls) || !optional.every(isOptionalText)) {
    throw new LedgerError(
      "A call needs a budget's id, a model, a protocol and a list of controls, and its names are text.",
    );
  }
  if (call.caller && !isHolder(call.caller))
    throw new LedgerError("A call's caller has a key's id, a team, and a person or a machine, all as text.");
  if (labels && (!Object.values(labels).every(isOptionalText) || (labels.run?.length ?? 0) > LONGEST_RUN)) {
    throw new LedgerError(`A call's labels are text, and its run has at most ${LONGEST_RUN} characters.`);
  }
}

export function checkEnding(
  id: string,
  { outcome, cost, usage, servedModel, repricedAt, httpStatus = 0 }: Ending,
): void {
  const money = cost?.state === "unknown" ? isMoney(cost.floor) && isMoney(cost.stillHeld) : isMoney(cost?.amount);
  if (
    !money ||
    ![id, outcome, cost.state].every(isText) ||
    ![servedModel, repricedAt, cost.reason].every(isOptionalText)
  ) {
    throw new LedgerError(
      "An ending needs a request's id, an outcome, and a cost in nanodollars of up to $1,000,000,000. Its names are text.",
    );
  }
  if (!isCount(httpStatus) || (usage && !Object.values(usage).every(isCount))) {
    throw new LedgerError("Token counts are whole numbers from zero.");
  }
}
