import { isLoopback } from "@throttle/protocols";
import * as z from "zod";

/** An exporter that takes no credentials. No message repeats the URL, in case it holds one. */
export const exporterUrl: z.ZodType<URL, string> = z
  .url({
    protocol: /^https?$/,
    error: "is not an http:// or https:// URL. Write it as in http://localhost:8000/metrics",
  })
  .transform((text) => new URL(text))
  .refine(
    ({ username, password, href }) => !username && !password && !/[?#]/.test(href),
    "cannot have a user name, a password, a query or a fragment. An exporter that needs credentials is not supported",
  )
  .refine(
    ({ protocol, hostname }) => protocol === "https:" || isLoopback(hostname),
    "is not encrypted. Use https://, or forward the port to this machine",
  )
  .refine(({ pathname }) => pathname !== "/", "has no path, and none is guessed. End it with /metrics");
