/** The ledger was asked for something that it will not do. The message names the cause and the cure. */
export class LedgerError extends Error {
  override name = "LedgerError";
}
