/** The first four are about what was asked. The rest say why a sealed record would not open. */
export type VaultFault =
  "invalid" | "forbidden" | "not-found" | "conflict" | "no-key" | "wrong-key" | "damaged" | "swapped";

/** The message names the cause and the cure, and never holds a value or a key. */
export class VaultError extends Error {
  override name = "VaultError";

  constructor(
    readonly kind: VaultFault,
    message: string,
  ) {
    super(message);
  }
}
