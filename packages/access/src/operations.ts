import { KEY_OPERATIONS } from "./keys/operations.ts";
import { POLICY_OPERATIONS } from "./policy/operations.ts";
import { TEAM_OPERATIONS } from "./teams/operations.ts";

export const OPERATIONS = [...KEY_OPERATIONS, ...TEAM_OPERATIONS, ...POLICY_OPERATIONS] as const;
