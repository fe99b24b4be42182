import * as z from "zod";

/** Where a server is. */
export interface ServerUrl {
  origin: string;
  hostname: string;
  /** Such as `/v1`, with no trailing slash. */
  basePath: string;
  /** Empty, or starting with `?`. It may hold a key, so it is never shown or stored. */
  query: string;
  /** Safe to show and to store. */
  display: string;
}

/** Takes `http://host:port`, a base URL as the SDKs take it, or the full Chat Completions URL. */
export const serverUrlSchema: z.ZodType<ServerUrl, string> = z
  .url({ protocol: /^https?$/, error: "is not an http:// or https:// URL. Write it as in http://localhost:8000/v1" })
  .transform((text) => new URL(text))
  .refine((url) => !url.username && !url.password, "has a user name or password in it. Send it as an API key instead")
  .transform(({ origin, hostname, pathname, search }) => {
    const path = pathname.replace(/\/+$/, "");
    const basePath = path === "" ? "/v1" : path.replace(/\/chat\/completions$/, "");
    return { origin, hostname, basePath, query: search, display: origin + basePath };
  });

export function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(hostname);
}
