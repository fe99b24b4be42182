import { AccessError, type AccessErrorKind, type AccessServices, type Operation } from "@throttle/access";
import { type Vault, VaultError } from "@throttle/vault";
import type * as z from "zod";
import { refuseNarrowed } from "./rights.ts";

export interface VaultServices extends AccessServices {
  vault: Vault;
}

const REFUSALS: readonly AccessErrorKind[] = ["invalid", "forbidden", "not-found", "conflict"];

/** Turns the vault's refusals into an operation's. A vault that will not open stays a `VaultError`: it is the server's fault. */
export function operation<Name extends string, Input extends z.ZodType, Output extends z.ZodType>(
  written: Operation<VaultServices, Input, Output, Name>,
): Operation<VaultServices, Input, Output, Name> {
  return {
    ...written,
    async run(services, actor, input) {
      if (written.name.startsWith("vault.")) refuseNarrowed(actor);
      return written.run(services, actor, input).catch((error) => {
        const kind = REFUSALS.find((refusal) => error instanceof VaultError && refusal === error.kind);
        throw kind ? new AccessError(kind, error.message) : error;
      });
    },
  };
}
