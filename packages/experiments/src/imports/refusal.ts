import type * as z from "zod";

/** A file cannot be used. The message follows the file's name, and gives the cause and the cure. */
export class Refusal extends Error {}

export type Refused = { kind: "refused"; problem: string };

/** Importers throw, so that each reads straight through. What they export gives the refusal as a value. */
export function orRefused<Result>(read: () => Result): Result | Refused {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return { kind: "refused", problem: error.message };
    throw error;
  }
}

const UNEDITED = "Give the file as it was written, or run again";

/** The message names the field and never its value, which could be anything. */
export function parseAs<Shape>(schema: z.ZodType<Shape>, json: unknown, what: string): Shape {
  const { data, error } = schema.safeParse(json, { reportInput: true });
  if (error === undefined) return data;
  const [issue] = error.issues;
  const field = issue?.path.join(".").slice(0, 120);
  const fault = issue?.input === undefined ? "is missing" : `is not valid (${issue.message})`;
  throw new Refusal(`looks like ${what}, but ${field} ${fault}. ${UNEDITED}`);
}

export function refuseNewer(version: unknown, known: number, what: string): void {
  if (typeof version === "number" && version > known) {
    throw new Refusal(`is ${what} of version ${version}, and this Throttle reads up to ${known}. Upgrade Throttle`);
  }
}

export function disagreement(field: string): Refusal {
  return new Refusal(`contradicts itself: ${field} does not agree with the rest of it. ${UNEDITED}`);
}

/** Equal but for rounding. Money is rounded up to a nanodollar, which shows in a very short run. */
export function near(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-6 * Math.max(Math.abs(a), Math.abs(b)) + 2e-9;
}
