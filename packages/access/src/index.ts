export { AccessError, type AccessErrorKind } from "./access-error.ts";
export {
  type Actor,
  administers,
  DEFAULT_TEAM,
  describeActor,
  OPERATOR,
  ROLES,
  type Role,
  requireRole,
  roleIn,
  SERVER_TEAM,
  teamOf,
} from "./actor.ts";
export { authenticate } from "./directory/authenticate.ts";
export { Directory, type DirectoryOptions, type Identified } from "./directory/directory.ts";
export type { GatewayBudget, Holder } from "./directory/holder.ts";
export type { Rejection } from "./directory/rejection.ts";
export { limitSchema, lineOf, nameSchema } from "./fields.ts";
export { type CreatedKey, createKeys } from "./keys/create-keys.ts";
export type { KeyDocument } from "./keys/key-rows.ts";
export type { KeySpec } from "./keys/key-spec.ts";
export { holdsKey, isKey, KEY_PREFIX, keyIdOf, maskKeys } from "./keys/key-text.ts";
export { listKeys } from "./keys/list-keys.ts";
export { allowsModel } from "./keys/models.ts";
export { revokeKey } from "./keys/revoke-key.ts";
export { type Operation, operation, perform } from "./operation.ts";
export { OPERATIONS } from "./operations.ts";
export { parseInput } from "./parse-input.ts";
export type { RequestDocument } from "./policy/request-rows.ts";
export { applyServerBudgets } from "./policy/server-budgets.ts";
export { type AccessServices, openAccess } from "./services.ts";
export { REMOVE_PERSON } from "./teams/operations.ts";
export type { TeamDocument } from "./teams/read-teams.ts";
