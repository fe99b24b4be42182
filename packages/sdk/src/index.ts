export { Ledger, LedgerError } from "@throttle/ledger";
export type { CallOptions, ThrottleOptions } from "./options.ts";
export { Throttle } from "./throttle.ts";
