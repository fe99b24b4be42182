import type { Headers } from "@throttle/protocols";

/** These describe one connection, and a proxy must not pass them on (RFC 9110, 7.6.1). */
const HOP_BY_HOP = new Set([
  "connection",
  "keep-alive",
  "proxy-authenticate",
  "proxy-authorization",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
]);
const SET_AFRESH = new Set(["host", "content-length", "expect", "accept-encoding", "content-encoding"]);
export const KEY_HEADERS: readonly string[] = ["authorization", "x-api-key", "api-key", "x-goog-api-key"];
/** These go with a caller's key, and would contradict another. */
const WITH_KEYS = new Set([...KEY_HEADERS, "x-amz-security-token", "x-amz-date", "x-amz-content-sha256"]);

export function withoutHopHeaders(headers: Headers, alsoDrop?: (name: string) => boolean): Headers {
  const { connection } = headers;
  const named =
    !connection || connection === "keep-alive"
      ? []
      : String(connection)
          .toLowerCase()
          .split(/\s*,\s*/);
  const kept: Headers = {};
  for (const name in headers) {
    const value = headers[name];
    if (value !== undefined && !HOP_BY_HOP.has(name) && !named.includes(name) && !alsoDrop?.(name)) kept[name] = value;
  }
  return kept;
}

export function forwardedHeaders(headers: Headers, withCallerKeys: boolean): Headers {
  const forwarded = withoutHopHeaders(
    headers,
    (name) =>
      SET_AFRESH.has(name) ||
      name.startsWith("x-throttle-") ||
      name[0] === ":" ||
      (!withCallerKeys && WITH_KEYS.has(name)),
  );
  // A compressed reply could not be metered.
  forwarded["accept-encoding"] = "identity";
  return forwarded;
}

/** The keys in the headers where the SDKs put them. */
export function callerKeys(headers: Headers): string[] {
  const keys: string[] = [];
  for (const name of KEY_HEADERS) {
    const value = headers[name];
    if (value) keys.push(String(value).replace(/^(Bearer|Basic)\s+/i, ""));
  }
  const token = headers["x-amz-security-token"];
  return token ? [...keys, String(token)] : keys;
}
