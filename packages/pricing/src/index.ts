export { type Costing, costOf } from "./cost.ts";
export { formatUsd, type Nanos, nanos, parseUsd, toDecimal, ZERO } from "./money.ts";
export {
  type Catalogue,
  type MeasuredProvenance,
  type Price,
  type Provenance,
  type Rates,
  revisionOf,
  type Terms,
} from "./price.ts";
export { type CallSize, type CappedCall, capToFit, type Quote, quote, worstCaseAt } from "./quote.ts";
export { type Bill, splitBill } from "./split-bill.ts";
export { termsSchema, termsToWritten, usdSchema, type WrittenTerms } from "./terms-schema.ts";
export { inputTokens, type Usage } from "./usage.ts";
