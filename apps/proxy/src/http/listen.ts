import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";

/** The gateway cannot listen. The message names the cause and the cure. */
export class ListenError extends Error {
  override name = "ListenError";
}

/** Gives the URL that the server can be called at. */
export async function listen(server: Server, host: string, port: number, scheme: "http" | "https"): Promise<string> {
  const address = host.replace(/^\[|\]$/g, "");
  try {
    await once(server.listen({ host: address, port, backlog: 4096 }), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new ListenError(
      code === "EADDRINUSE"
        ? `Port ${port} on ${host} is in use. Stop the program that has it, or choose another with --port.`
        : `Cannot listen on ${host} port ${port} (${code}). Choose another --host or --port.`,
    );
  }
  return `${scheme}://${address.includes(":") ? `[${address}]` : address}:${(server.address() as AddressInfo).port}`;
}
