import { KEY_OPERATIONS } from "./keys/operations.ts";

export const OPERATIONS = [...KEY_OPERATIONS] as const;
