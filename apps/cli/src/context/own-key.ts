import { UsageError } from "./usage-error.ts";

/** An empty THROTTLE_KEY is refused, so that a script whose key went missing does not act as the operator. */
export function ownKey(): string | undefined {
  const key = process.env.THROTTLE_KEY?.trim();
  if (key === undefined || /^[!-~]+$/.test(key)) return key;
  throw new UsageError(
    "THROTTLE_KEY is empty, or holds something other than one key. Set it to your key, or unset it.",
  );
}
