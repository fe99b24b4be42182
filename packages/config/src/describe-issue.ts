import { closest, distance } from "fastest-levenshtein";
import type * as z from "zod";

const SHAPES: Record<string, string> = { array: "a list, as in [a, b]", string: "a single value" };

/** Words for the faults that a schema does not describe itself. Each follows the name of the key. */
export function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys") {
    return unknownKey(issue.keys[0] ?? "", Object.keys((issue.inst as z.ZodObject).shape));
  }
  if (issue.code === "invalid_value") return `must be one of ${issue.values.join(", ")}`;
  if (issue.code !== "invalid_type") return undefined;
  if (issue.input === undefined) return "is missing. Add it";
  return `must be ${SHAPES[issue.expected] ?? "a set of keys and values, indented below it"}`;
}

function unknownKey(key: string, known: string[]): string {
  // Inside braces YAML reads "$4,000" as the value "$4" and a key "000".
  if (/^\d{3}(\.\d+)?$/.test(key)) return 'is an unknown key. Inside { }, quote a number that has a comma: "$4,000"';
  const nearest = closest(key.toLowerCase(), known);
  if (distance(key.toLowerCase(), nearest) <= Math.max(2, nearest.length / 4)) {
    return `is an unknown key. Did you mean "${nearest}"?`;
  }
  return known.length > 12
    ? "is an unknown key. Remove it"
    : `is an unknown key. The keys here are ${known.join(", ")}`;
}
