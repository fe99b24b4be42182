import { OPERATIONS, type Operation } from "@throttle/access";
import { LEASE_OPERATIONS } from "./vault/lease-operations.ts";
import { checkingNewPeople } from "./vault/new-people.ts";
import type { VaultServices } from "./vault/operation.ts";
import { REMOVE_PERSON_AND_GRANTS } from "./vault/remove-person.ts";
import { SECRET_OPERATIONS } from "./vault/secret-operations.ts";

/** What the operations run on. */
export type Services = VaultServices;

/** Every operation. The routes, their description and the commands are made from this list. */
export const ALL_OPERATIONS = [
  ...OPERATIONS.map(checkingNewPeople),
  REMOVE_PERSON_AND_GRANTS,
  ...SECRET_OPERATIONS,
  ...LEASE_OPERATIONS,
] as const satisfies readonly Operation<Services>[];
