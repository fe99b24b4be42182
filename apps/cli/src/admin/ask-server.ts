import { setTimeout as sleep } from "node:timers/promises";
import { AccessError, type AccessErrorKind, maskKeys, type Operation } from "@throttle/access";
import { faultSchema, requestFor } from "@throttle/proxy/admin";
import type { Terminal } from "../terminal/terminal.ts";
import { callServer, ServerError, type ServerReply } from "./call-server.ts";
import type { TeamServer } from "./choose-server.ts";

const REFUSALS = new Map<string, AccessErrorKind>([
  ["invalid", "invalid"],
  ["body-too-large", "invalid"],
  ["unauthenticated", "forbidden"],
  ["forbidden", "forbidden"],
  ["not-found", "not-found"],
  ["conflict", "conflict"],
]);
const MOST_WAITS = 3;
const LONGEST_WAIT_SECONDS = 10;
const LONGEST_MESSAGE = 2_000;

/** Gives the operation's output, or throws the refusal that running it on the server's own database would have. */
export async function askServer(
  server: TeamServer,
  operation: Pick<Operation, "method" | "path" | "output">,
  input: object,
  terminal: Terminal,
): Promise<unknown> {
  for (let waits = 0; ; waits++) {
    const reply = await callServer(server, requestFor(operation, input));
    const { status, document, retryAfterSeconds: seconds } = reply;
    if (status === 200) {
      const { data, success } = operation.output.safeParse(document);
      if (success) return data;
    }
    // This is the one answer after which it is certain that nothing was done.
    const turnedAway = faultSchema.safeParse(document).data?.error.code === "too-many-requests";
    if (!turnedAway || waits === MOST_WAITS || !(seconds <= LONGEST_WAIT_SECONDS)) throw explain(server, reply);
    terminal.note(`${server.origin} has had too many requests from you. Waiting ${seconds} s.`);
    await sleep(seconds * 1000);
  }
}

function explain({ origin }: TeamServer, { status, document }: ServerReply): Error {
  if (status >= 300 && status < 400) {
    return new ServerError(`${origin} redirects, and a key never follows a redirect. Give --server the final URL.`);
  }
  const fault = faultSchema.safeParse(document).data?.error;
  if (fault === undefined || fault.code === "unknown-route") {
    const cure =
      status >= 500
        ? "Check that the gateway behind it is running."
        : 'Check that --server names a "throttle proxy" of this version.';
    return new ServerError(`${origin} did not answer as this command expects (status ${status}). ${cure}`);
  }
  const message = maskKeys(fault.message).slice(0, LONGEST_MESSAGE);
  const kind = REFUSALS.get(fault.code);
  return kind ? new AccessError(kind, message) : new ServerError(message);
}
