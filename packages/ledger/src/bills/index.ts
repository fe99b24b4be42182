export { readUsageLogs, type UsageLogReading } from "../agentcore/read-usage-logs.ts";
export type { UsageLogs } from "../agentcore/session.ts";
export type { LedgerDay } from "../records/spend-by-day.ts";
export type { Bill, BillLine } from "./bill.ts";
export {
  type BillComparison,
  type ComparedLine,
  type ComparedSums,
  compareBill,
} from "./compare-bill.ts";
export { type BillReading, readBill } from "./read-bill.ts";
export { timeReader } from "./times.ts";
