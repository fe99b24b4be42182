import type { Bill } from "./bill.ts";
import { BillProblem } from "./problem.ts";
import { readCsv } from "./read-csv.ts";
import { readJson } from "./read-json.ts";

export type BillReading = { kind: "bill"; bill: Bill } | { kind: "invalid"; problem: string };

/**
 * Reads a provider's cost export, CSV or JSON, and sums it by UTC day and model.
 *
 * @example readBill("date,model,cost\n2027-01-02,small,$1.50") // one line of 1_500_000_000n
 */
export function readBill(text: string): BillReading {
  const plain = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  try {
    return { kind: "bill", bill: /^\s*[[{]/.test(plain) ? readJson(plain) : readCsv(plain) };
  } catch (error) {
    if (error instanceof BillProblem) return { kind: "invalid", problem: error.message };
    throw error;
  }
}
