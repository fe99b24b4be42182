import { maskKeys } from "./keys/key-text.ts";

export type AccessErrorKind = "invalid" | "forbidden" | "not-found" | "conflict";

/** An operation was refused. The message names the cause and the cure, and never a key that was pasted in the wrong place. */
export class AccessError extends Error {
  override name = "AccessError";

  constructor(
    readonly kind: AccessErrorKind,
    message: string,
  ) {
    super(maskKeys(message));
  }
}
