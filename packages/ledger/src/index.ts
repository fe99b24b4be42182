export type {
  Admission,
  Admitted,
  Crowded,
  Demand,
  HoldRequest,
  Refusal,
  Scope,
  Shortage,
  Tightest,
} from "./admission/admission.ts";
export { explainRefusal } from "./admission/explain-refusal.ts";
export type { BilledSession } from "./agentcore/bill-session.ts";
export type { SessionBillOptions } from "./agentcore/bill-sessions.ts";
export type { Alert, SendAlert } from "./alerts/outbox.ts";
export { webhook } from "./alerts/webhook.ts";
export { accessBudget, isAccessBudget } from "./budgets/access-budget.ts";
export { type Allowance, allowanceBudget, type BudgetChoice, budgetChoiceSchema } from "./budgets/allowance.ts";
export { allocationOf, type Balance, heldForUnknown, heldOf, leftOf } from "./budgets/balance.ts";
export { type Budget, CEILING, type PeriodRule, type StoredBudget, type Terms, UNBUDGETED } from "./budgets/budget.ts";
export { type ApplyOptions, applyBudgets, ceilingBudget } from "./budgets/budget-book.ts";
export { budgetsSchema, definitionSchema, durationSchema, type WrittenBudget } from "./budgets/budgets-schema.ts";
export {
  type Difference,
  describeBudget,
  describeTerms,
  differences,
  recurrenceText,
  utcMinute,
} from "./budgets/describe.ts";
export { type Forecast, forecastOf } from "./budgets/forecast.ts";
export { type Pace, paceOf } from "./budgets/pacing.ts";
export type { BudgetChange, Plan } from "./budgets/plan.ts";
export type { BudgetStatus } from "./budgets/status.ts";
export type { CallOptions, Governed } from "./govern.ts";
export type { GovernedCall } from "./governed-call.ts";
export { Ledger } from "./ledger.ts";
export { LedgerError } from "./ledger-error.ts";
export type { LedgerOptions } from "./ledger-options.ts";
export { parseInput } from "./parse-input.ts";
export { spoolFolderFor } from "./prepare-store.ts";
export { type CallPrices, chargeFor, pricesForReply } from "./prices/charge.ts";
export type { Reconciliation, Resolution, Resolved } from "./reconcile/reconciler.ts";
export {
  type Billing,
  type CallFacts,
  type Compute,
  type Cost,
  type Detail,
  type Ending,
  type KeyHolder,
  LABELS,
  type Labels,
  type Line,
  type Outcome,
  POSTURES,
  type Posture,
  type RequestRecord,
} from "./records/record.ts";
export type { CallerUsage, UsageFilter } from "./records/usage-by-caller.ts";
export { type CohortReport, knownOf, type Receipt, type Tally } from "./runs/receipt.ts";
