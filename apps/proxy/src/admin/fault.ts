import { type AccessErrorKind, maskKeys } from "@throttle/access";
import { type FaultCode, STATUSES } from "./wire.ts";

/** A request that the API itself turns down. The message repeats nothing that was sent, which may be a secret. */
export class Fault extends Error {
  constructor(
    readonly code: FaultCode,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** What the caller is told of an error. Where the database and the master key are is only for the server's own log. */
export function faultOf(error: Error, warn: (message: string) => void): Fault {
  if (error instanceof Fault) return error;
  const { name, message, kind } = error as Error & { kind?: AccessErrorKind };
  const ofOperation = name === "AccessError" || name === "VaultError";
  if (ofOperation && kind !== undefined && kind in STATUSES) return new Fault(kind, maskKeys(message));
  if (name === "LedgerError") return new Fault("invalid", maskKeys(message));
  if (name === "StoreError" || name === "VaultError") {
    warn(message);
    const part = name === "StoreError" ? "database" : "vault";
    const cure = "Its log says why. A change may have been made, so look before you try again.";
    return new Fault("unavailable", `The server cannot use its ${part}. ${cure}`);
  }
  warn(`A request to the API failed inside Throttle (${name}). Please report this as a bug.`);
  return new Fault("internal", "The request failed inside Throttle. Please report this as a bug.");
}

export function replyWith({ code, message, headers }: Fault): Response {
  return Response.json({ error: { code, message } }, { status: STATUSES[code], headers });
}
