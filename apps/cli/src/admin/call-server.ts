import { Client } from "undici";
import type { TeamServer } from "./choose-server.ts";

/** The server could not be asked, or could not answer. The message names the cause and the cure. */
export class ServerError extends Error {
  override name = "ServerError";
}

export interface ServerRequest {
  method: string;
  path: string;
  body?: string | undefined;
}

export interface ServerReply {
  status: number;
  /** Undefined if the body is not JSON. */
  document: unknown;
  /** NaN if the server did not say. */
  retryAfterSeconds: number;
}

const CONNECT_TIMEOUT_MS = 10_000;
const REPLY_TIMEOUT_MS = 120_000;
const MAX_REPLY_BYTES = 128 * 1024 * 1024;

const UNTRUSTED = /CERT|ISSUER|SIGNATURE/;

/** One request, sent once: a change that is repeated after a lost reply could be made twice. */
export async function callServer(server: TeamServer, { method, path, body }: ServerRequest): Promise<ServerReply> {
  const { origin, prefix, key, ca } = server;
  const client = new Client(origin, {
    // Saying so here keeps NODE_TLS_REJECT_UNAUTHORIZED=0 from handing the key to anyone.
    connect: { ca, rejectUnauthorized: true, timeout: CONNECT_TIMEOUT_MS },
    maxResponseSize: MAX_REPLY_BYTES,
  });
  let connected = false;
  client.once("connect", () => {
    connected = true;
  });
  try {
    const reply = await client.request({
      method,
      path: prefix + path,
      body,
      headers: { authorization: `Bearer ${key}`, ...(body !== undefined && { "content-type": "application/json" }) },
      signal: AbortSignal.timeout(REPLY_TIMEOUT_MS),
    });
    const retryAfterSeconds = Number(reply.headers["retry-after"]);
    return { status: reply.statusCode, document: parsed(await reply.body.text()), retryAfterSeconds };
  } catch (error) {
    const { code, name } = error as NodeJS.ErrnoException;
    const cause = typeof code === "string" ? code : name;
    if (!connected) throw new ServerError(explainNoConnection(origin, cause));
    const cure = method === "GET" ? "Try again." : "The change may have been made, so look before you try again.";
    const hint = origin.startsWith("http:") ? " If it serves TLS, call it with https://." : "";
    throw new ServerError(`${origin} gave no whole answer (${cause}). ${cure}${hint}`);
  } finally {
    await client.destroy();
  }
}

function explainNoConnection(origin: string, cause: string): string {
  const untrusted = `The certificate of ${origin} is not trusted (${cause}), so your key was not sent.`;
  if (cause === "ERR_TLS_CERT_ALTNAME_INVALID") return `${untrusted} Call the server by a name that is in it.`;
  if (cause === "CERT_HAS_EXPIRED") return `${untrusted} Ask whoever runs the server to renew it.`;
  if (UNTRUSTED.test(cause)) return `${untrusted} If a private CA signed it, name that with --server-ca.`;
  if (/^ERR_SSL|^EPROTO$/.test(cause)) return `${origin} does not speak TLS (${cause}). Check the port in --server.`;
  return `Cannot reach ${origin} (${cause}). Check --server, and that the gateway is running.`;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
