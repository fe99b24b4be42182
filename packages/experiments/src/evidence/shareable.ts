import { createHash } from "node:crypto";

const ADDRESS_OR_KEY = /\w:\/\/|\b(sk|gsk|xai|pk|rk)[-_][\w-]{16}|\bhf_\w{16}|\bAKIA\w{12}|\bAIza[\w-]{16}|\bBearer\s/;

/** Whether text may go into a report, which holds no URL or key. */
export function isShareable(text: string): boolean {
  return !ADDRESS_OR_KEY.test(text);
}

/**
 * A server that was given a file or a URL to load names its model by that. Only the last part is kept, with a hash that
 * tells it from a file of the same name in another folder.
 */
export function shareableModel(name: string | null | undefined): string | null {
  if (!name || !/^([/~.]|\w+:[/\\])/.test(name)) return name ?? null;
  const place = name.replace(/[?#].*/s, "").replace(/[/\\]+$/, "");
  const last = place.replace(/^\w+:\/\/[^/]*/, "").replace(/.*[/\\]/s, "");
  return `${last}#${createHash("sha256").update(place).digest("hex").slice(0, 6)}`;
}
