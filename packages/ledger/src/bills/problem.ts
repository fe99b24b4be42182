/** Unwinds from a cell, through the CSV parser's callback, to `readBill`, which returns it as a value. */
export class BillProblem extends Error {}

export function quoted(cell: string): string {
  return `"${cell.slice(0, 60).replace(/\p{Cc}/gu, "?")}${cell.length > 60 ? "..." : ""}"`;
}

/** Runs `read`, and puts the place in the file before any problem that it finds. */
export function located<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof BillProblem ? new BillProblem(`${place}: ${error.message}`) : error;
  }
}
