// How an operation travels over HTTP. The routes, their description and the client all follow this.
import type { AccessErrorKind, Operation } from "@throttle/access";
import * as z from "zod";
import { API_ROOT } from "./root.ts";

type Addressed = Pick<Operation, "method" | "path">;

export const PATH_FIELD = /\{(\w+)\}/g;

export const STATUSES = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  "not-found": 404,
  "unknown-route": 404,
  conflict: 409,
  "body-too-large": 413,
  "too-many-requests": 429,
  internal: 500,
  unavailable: 503,
} as const satisfies Record<AccessErrorKind | (string & {}), number>;

export type FaultCode = keyof typeof STATUSES;

export const faultSchema = z.object({
  error: z.object({
    code: z.string().describe(`One of ${Object.keys(STATUSES).join(", ")}, or foreign-origin`),
    message: z.string().describe("The cause and the cure"),
  }),
});

export function pathFieldsOf({ path }: Addressed): string[] {
  return [...path.matchAll(PATH_FIELD)].map(([, field = ""]) => field);
}

/** Otherwise the fields that are not in the path are in the query. */
export function takesBody({ method }: Addressed): boolean {
  return method !== "GET" && method !== "DELETE";
}

/** For input that the operation's schema has accepted. */
export function requestFor(operation: Addressed, input: object): { method: string; path: string; body?: string } {
  const fields = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const path = API_ROOT + operation.path.replace(PATH_FIELD, (_, field) => encodeURIComponent(fields.get(field)));
  for (const field of pathFieldsOf(operation)) fields.delete(field);
  const { method } = operation;
  if (takesBody(operation)) return { method, path, body: JSON.stringify(Object.fromEntries(fields)) };
  const query = new URLSearchParams();
  for (const [field, value] of fields) for (const one of [value].flat()) query.append(field, one);
  return { method, path: query.size > 0 ? `${path}?${query}` : path };
}
