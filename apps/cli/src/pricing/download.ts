import { unescape as percentDecoded } from "node:querystring";
import { isLoopback } from "@throttle/protocols";

export type Download = { kind: "text"; text: string } | { kind: "failed"; problem: string };

interface Limits {
  maxMebibytes: number;
  timeoutSeconds: number;
}

const MOST_REDIRECTS = 5;
const BY_HAND = "download the file another way and give its path";

/** Prices decide what is spent, so nobody on the way may be able to change them. */
export function isTrusted({ protocol, hostname }: URL): boolean {
  return protocol === "https:" || (protocol === "http:" && isLoopback(hostname));
}

/** A credential can be in the user name, the query or the path, so only the host and a JSON file's name are kept. */
export function displayName({ host, pathname }: URL): string {
  return `${host}${/\/[\w.-]{1,64}\.json$/.exec(pathname)?.[0] ?? ""}`;
}

/** A problem never repeats the URL. */
export async function download(url: URL, limits: Limits): Promise<Download> {
  const signal = AbortSignal.timeout(Math.ceil(limits.timeoutSeconds * 1000));
  try {
    return await follow(url, limits, signal);
  } catch (thrown) {
    if (signal.aborted) return failed(`did not finish in ${limits.timeoutSeconds} s. Raise --timeout, or ${BY_HAND}`);
    const { code = "the connection failed" } = ((thrown as Error).cause ?? {}) as { code?: string };
    return failed(`could not be read (${code}). Check the URL and the network, or ${BY_HAND}`);
  }
}

async function follow(first: URL, { maxMebibytes }: Limits, signal: AbortSignal): Promise<Download> {
  let url = first;
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const headers = url.origin === first.origin ? basicAuthorization(first) : undefined;
    const bare = Object.assign(new URL(url), { username: "", password: "" });
    const response = await fetch(bare, { headers, signal, redirect: "manual" });
    if (response.status === 200) return readBody(response, maxMebibytes);
    await response.body?.cancel();
    const location = response.status >= 300 && response.status < 400 ? response.headers.get("location") : null;
    if (location === null) return failed(`answered with status ${response.status}. Check the URL, or try again later`);
    const next = URL.parse(location, bare.href);
    if (!next || !isTrusted(next))
      return failed(`redirects to an address that is not https. If you trust it, ${BY_HAND}`);
    url = next;
  }
  return failed(`redirects more than ${MOST_REDIRECTS} times. Give the final URL`);
}

function basicAuthorization({ username, password }: URL): Record<string, string> | undefined {
  if (!username && !password) return undefined;
  return { authorization: `Basic ${Buffer.from(percentDecoded(`${username}:${password}`)).toString("base64")}` };
}

async function readBody({ body }: Response, maxMebibytes: number): Promise<Download> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > maxMebibytes * 1024 * 1024)
      return failed(`is over the limit of ${maxMebibytes} MiB. Use a smaller file`);
    chunks.push(chunk);
  }
  return { kind: "text", text: new TextDecoder().decode(Buffer.concat(chunks)) };
}

function failed(problem: string): Download {
  return { kind: "failed", problem };
}
