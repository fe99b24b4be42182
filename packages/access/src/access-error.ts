export type AccessErrorKind = "invalid" | "forbidden" | "not-found" | "conflict";

/** An operation was refused. The message names the cause and the cure. */
export class AccessError extends Error {
  override name = "AccessError";

  constructor(
    readonly kind: AccessErrorKind,
    message: string,
  ) {
    super(message);
  }
}
