import { OPERATIONS, type Operation } from "@throttle/access";
import { VAULT_OPERATIONS, type VaultServices } from "./vault-operations.ts";

/** What the operations run on. */
export type Services = VaultServices;

/** Every operation. The routes, their description and the commands are made from this list. */
export const ALL_OPERATIONS = [...OPERATIONS, ...VAULT_OPERATIONS] as const satisfies readonly Operation<Services>[];
