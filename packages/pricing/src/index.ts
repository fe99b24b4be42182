export { amended, type WrittenChanges } from "./amend.ts";
export { type Catalogue, type Synced, withListedCapabilities } from "./catalogue/catalogue.ts";
export { changesFrom, type PriceChange } from "./catalogue/changes.ts";
export type { Listing, PriceList, Seller } from "./catalogue/listing.ts";
export { loadCatalogue, readPriceList } from "./catalogue/load.ts";
export { withoutProfile } from "./catalogue/model-ids.ts";
export { type Costing, type CostOptions, costOf } from "./cost.ts";
export { formatUsd, type Nanos, nanos, parseCharge, parseUsd, toDecimal, ZERO } from "./money.ts";
export {
  FEE_NAMES,
  type FeeName,
  type ListProvenance,
  longContextStarts,
  type MeasuredProvenance,
  type Price,
  type Provenance,
  RATE_NAMES,
  type RateName,
  type Rates,
  type Tariff,
  type Terms,
} from "./price.ts";
export {
  type CallSize,
  type CappedCall,
  capToFit,
  type Quote,
  quote,
  type ToolAllowance,
  worstCaseAt,
} from "./quote.ts";
export { pricesSchema, revisionOf } from "./revision.ts";
export { type Bill, splitBill } from "./split-bill.ts";
export { termsSchema, termsToWritten, usdSchema, type WrittenTerms } from "./terms-schema.ts";
export {
  addCounts,
  EXTRA_COUNTS,
  type ExtraCounts,
  inputTokens,
  type Metered,
  noUsage,
  type Step,
  type Tokens,
  type Usage,
} from "./usage.ts";
