import type { Route } from "@throttle/governor";
import type { Headers, ServerUrl } from "@throttle/protocols";
import aws4 from "aws4";

/** Signs with Signature Version 4, which covers the body, so it must come after any change to it. */
export function signerFor(
  url: ServerUrl,
  region: string,
  headers: Headers,
  credentials: aws4.Credentials,
): Route["sign"] {
  const service = url.hostname.includes("bedrock-agentcore") ? "bedrock-agentcore" : "bedrock";
  const { host } = new URL(url.origin);
  return (method, path, body) => {
    const own = Object.entries(headers).filter(([name]) => name === "content-type" || name.startsWith("x-amz"));
    const request = { service, region, host, method, path, body: body.length > 0 ? body : undefined };
    const signed = aws4.sign({ ...request, headers: Object.fromEntries(own) }, credentials).headers ?? {};
    const added = Object.entries(signed).map(([name, value]) => [name.toLowerCase(), String(value)]);
    return { ...headers, ...Object.fromEntries(added) };
  };
}
