import { readFileSync } from "node:fs";
import { isLoopback } from "@throttle/protocols/server-url";
import * as z from "zod";
import type { Context } from "../context/context.ts";
import { ownKey } from "../context/own-key.ts";
import { UsageError } from "../context/usage-error.ts";

export interface TeamServer {
  origin: string;
  /** What a proxy in front of the gateway puts before its paths. */
  prefix: string;
  key: string;
  /** If set, it is the only authority that is trusted. */
  ca: string | undefined;
}

/** No message repeats the URL, in case a key was pasted into it. */
export const teamServerUrl: z.ZodType<URL, string> = z
  .url({ protocol: /^https?$/, error: "is not an https:// URL. Write it as in https://throttle.example.com" })
  .transform((text) => new URL(text))
  .refine(
    ({ username, password, search, hash }) => !(username || password || search || hash),
    "cannot hold a user name, a password or a query. Put your key in THROTTLE_KEY",
  )
  .refine(
    ({ protocol, hostname }) => protocol === "https:" || isLoopback(hostname),
    "is plain HTTP to another machine, which would show your key to the network. Use https://",
  );

/** The server that the command is for, or undefined if it is for the local database. */
export function chooseServer(context: Context): TeamServer | undefined {
  if (context.givenBy("db") === "cli") {
    if (context.givenBy("server") !== "cli") return undefined;
    throw new UsageError("--server and --db rule each other out. Leave one out.");
  }
  // An empty THROTTLE_SERVER is an unset one. An empty --server is more likely a script's mistake.
  if (context.givenBy("server") === "env" && process.env.THROTTLE_SERVER === "") return undefined;
  const { server } = context.flags(z.object({ server: teamServerUrl.optional() }));
  if (server === undefined) return undefined;
  const key = ownKey();
  if (key === undefined) {
    throw new UsageError("A server needs your Throttle key. Export it in THROTTLE_KEY, or pass --db for a database.");
  }
  // People paste the base URL that their SDK uses.
  const prefix = server.pathname.replace(/(\/v1)?\/*$/, "");
  return { origin: server.origin, prefix, key, ca: readAuthority(context.path("serverCa")) };
}

function readAuthority(path: string | undefined): string | undefined {
  if (path === undefined) return undefined;
  try {
    const pem = readFileSync(path, "utf8");
    // Node ignores what it cannot parse here, and the failure would then be blamed on the server.
    new (process.getBuiltinModule("node:crypto").X509Certificate)(pem);
    return pem;
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    const cause = syscall ? `cannot be read (${code})` : "holds no certificate";
    throw new UsageError(`--server-ca ${path} ${cause}. Name a PEM file with the CA's certificate.`);
  }
}
