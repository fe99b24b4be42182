import type { Caller } from "@throttle/governor";
import { isLoopback } from "@throttle/protocols";
import { type TlsFiles, tlsServer } from "./certificate.ts";
import { ListenError, listen } from "./listen.ts";
import { HttpServer, type Request, type ServerOptions } from "./server.ts";
import type { StrangerLimits } from "./strangers.ts";

export interface ListenOptions {
  host?: string;
  /** Zero, the default, takes any free port. */
  port?: number;
  tls?: TlsFiles;
  /** Something in front ends TLS, and nothing else can reach the port. */
  behindTlsProxy?: boolean;
  /** For a gateway that needs a key. */
  strangers?: StrangerLimits;
}

/** Whether callers on other machines may reach the gateway. */
export function servesNetwork({ tls, behindTlsProxy }: ListenOptions): boolean {
  return tls !== undefined || behindTlsProxy === true;
}

/** Listens, and never in the clear off loopback unless it was told that TLS ends in front of it. */
export async function openFrontDoor(
  serve: (request: Request, caller: Caller) => void,
  options: ListenOptions,
  { warn, ...rest }: Omit<ServerOptions, "tls"> & { warn(message: string): void },
): Promise<{ url: string; server: HttpServer }> {
  const { host = "127.0.0.1", port = 0 } = options;
  if (!isLoopback(host) && !servesNetwork(options)) {
    throw new ListenError(
      `On ${host}, keys and prompts would cross the network in the clear. Pass --tls-cert and --tls-key, or --behind-tls-proxy if TLS ends in front of the gateway.`,
    );
  }
  const tls = options.tls && tlsServer(options.tls, warn);
  const server = new HttpServer(serve, { ...rest, tls: tls?.server });
  server.http1.once("close", () => tls?.stop());
  try {
    return { server, url: await listen(server.http1, host, port, tls ? "https" : "http") };
  } catch (error) {
    tls?.stop();
    throw error;
  }
}
