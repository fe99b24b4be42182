import { readText } from "@throttle/config";
import { UsageError } from "../context/usage-error.ts";

const LARGEST_MEBIBYTES = 8;

/** The operation judges what is in the array. */
export async function readKeyFile(path: string): Promise<object[]> {
  const written = await readText(path, LARGEST_MEBIBYTES);
  try {
    const keys: unknown = JSON.parse(written);
    if (Array.isArray(keys)) return keys;
  } catch {
    // The parser's own message quotes the file, which may be the wrong one and hold secrets.
  }
  throw new UsageError(`${path} is not a JSON array. Write it as in [{ "person": "ana", "budget": "$5/day" }].`);
}
