import type { IncomingHttpHeaders } from "node:http";
import { isLoopback, type Problem } from "@throttle/protocols";

/** A web page can reach loopback, directly or by pointing its own name there, and must not spend through it. */
export function checkLocal(headers: IncomingHttpHeaders): Problem | undefined {
  const { host = String(headers[":authority"]), origin } = headers;
  const local = (authority: string): boolean => isLoopback(authority.replace(/:\d+$/, ""));
  if (local(host) && (origin === undefined || local(origin.replace(/^https?:\/\//, "")))) return undefined;
  const message = "This gateway refuses a foreign Host or Origin. Call it as 127.0.0.1 or localhost.";
  return { status: 403, code: "foreign-origin", message };
}
