export type { Bill, BillLine } from "./bill.ts";
export {
  type BillComparison,
  type ComparedLine,
  type ComparedSums,
  compareBill,
  type LedgerDay,
} from "./compare-bill.ts";
export { type BillReading, readBill } from "./read-bill.ts";
