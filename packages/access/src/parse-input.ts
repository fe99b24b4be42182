import type * as z from "zod";
import { AccessError } from "./access-error.ts";
import { maskKeys } from "./keys/key-text.ts";

/** A fault names the field and repeats nothing that was given, which may be a secret in the wrong place. */
export function parseInput<Input extends z.ZodType>({ input }: { input: Input }, given: unknown): z.output<Input> {
  const { data, error } = input.safeParse(given, { error: unknownField });
  if (error === undefined) return data;
  const { path = [], message = "" } = error.issues[0] ?? {};
  throw new AccessError("invalid", maskKeys(`${path.length > 0 ? `${path.join(".")}: ` : ""}${unquoted(message)}.`));
}

/** What is wrong with an amount or a span begins by quoting it. */
export function unquoted(problem: string): string {
  return problem.replace(/^".*"(?= )/s, "that");
}

function unknownField({ code, inst }: z.core.$ZodRawIssue): string | undefined {
  if (code !== "unrecognized_keys") return undefined;
  const fields = Object.keys((inst as z.ZodObject).shape);
  return `A field is not known. ${fields.length > 0 ? `The fields are ${fields.join(", ")}` : "Send none"}`;
}
