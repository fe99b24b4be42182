import * as z from "zod";
import { decoded, parseUndecoded } from "../json/undecoded.ts";
import type { ReadRequest, RequestSummary } from "../protocol.ts";

export const modelField = z
  .string("must name a model")
  .min(1, "must name a model")
  .max(512, "must be at most 512 bytes")
  .transform(decoded);
export const limitField = z.int("must be a whole number").nullish();
export const countField = z
  .int("must be a whole number")
  .min(1, "must be at least 1")
  .max(1024, "must be at most 1,024")
  .nullish();
export const flagField = z.boolean("must be true or false").nullish();
export const listField = (of: string): z.ZodType<unknown[]> =>
  z.custom<unknown[]>(Array.isArray, `must be a list of ${of}`);
/** The provider judges it. */
export const anyField = z.unknown().optional();

/** The fields of a request that Throttle reads. It is compiled at first use, which most commands never reach. */
export function requestSchema<Shape extends z.ZodRawShape>(
  shape: () => Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.lazy(() => z.compile(z.object(shape(), "must be a JSON object")));
}

export function readJson<Data>(
  body: Buffer,
  schema: z.ZodType<Data>,
  summarise: (data: Data, fields: string[]) => RequestSummary,
): ReadRequest {
  const json = parseUndecoded(body.toString("latin1"));
  const parsed = schema.safeParse(json);
  if (parsed.success) return { kind: "request", request: summarise(parsed.data, Object.keys(json as object)) };
  const [issue] = parsed.error.issues;
  const subject = issue?.path.length ? `"${issue.path.join(".")}"` : "The request body";
  return { kind: "invalid", problem: json === undefined ? `${subject} is not JSON` : `${subject} ${issue?.message}` };
}

/** The named fields, as far as the body has them. */
export function pick(body: Record<string, unknown>, names: readonly string[]): Record<string, unknown> {
  return Object.fromEntries(names.filter((name) => body[name] !== undefined).map((name) => [name, body[name]]));
}
