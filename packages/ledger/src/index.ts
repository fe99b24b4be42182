export { type Allowance, allowanceBudget, type BudgetChoice, budgetChoiceSchema } from "./budgets/allowance.ts";
export { type Balance, heldOf, leftOf } from "./budgets/balance.ts";
export { type Budget, type PeriodRule, UNBUDGETED } from "./budgets/budget.ts";
export type { BudgetChange } from "./budgets/budget-book.ts";
export { budgetsSchema } from "./budgets/budgets-schema.ts";
export type { BudgetStatus } from "./budgets/status.ts";
export type { Demand } from "./holds/admission.ts";
export type { Admission, HoldRequest, Refusal, Scope } from "./holds/hold.ts";
export { Ledger, type LedgerOptions } from "./ledger.ts";
export {
  type CallFacts,
  type Cost,
  controlsWithCap,
  type Ending,
  type Labels,
  type Outcome,
  type RequestRecord,
} from "./records/record.ts";
