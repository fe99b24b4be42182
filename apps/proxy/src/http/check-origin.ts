import type { IncomingHttpHeaders } from "node:http";
import { isLoopback, type Problem } from "@throttle/protocols";

const isLocal = (authority: string): boolean => isLoopback(authority.replace(/:\d+$/, ""));

/**
 * A web page can reach a gateway, directly or by pointing its own name there, and must not spend through it. One that
 * serves a network has names of its own, and needs a key of every caller, so it takes `anyHost`.
 */
export function checkOrigin(headers: IncomingHttpHeaders, anyHost: boolean): Problem | undefined {
  const { host = String(headers[":authority"]), origin } = headers;
  const refused = (message: string): Problem => ({ status: 403, code: "foreign-origin", message });
  if (origin !== undefined && !isLocal(origin.replace(/^https?:\/\//, "")))
    return refused("This gateway refuses a foreign Origin. Call it from a server or a program, not from a web page.");
  if (anyHost || isLocal(host)) return undefined;
  return refused(
    "This gateway refuses a foreign Host. Call it as 127.0.0.1 or localhost, or start it with --behind-tls-proxy.",
  );
}
