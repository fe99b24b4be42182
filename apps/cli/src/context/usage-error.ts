/** The command was asked for wrongly. The message names the cause and the cure. */
export class UsageError extends Error {
  override name = "UsageError";
}
