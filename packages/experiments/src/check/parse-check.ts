import { type Check, checkSchema } from "./check.ts";

/** Undefined for any other shape. The CLI's build replaces this file with the same schema, compiled ahead of time. */
export function parseCheck(json: unknown): Check | undefined {
  return checkSchema.safeParse(json).data;
}
