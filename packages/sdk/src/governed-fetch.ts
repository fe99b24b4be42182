import { COUNT_TIMEOUT_MS } from "@throttle/governor";
import { endpointOf, type Headers as Fields } from "@throttle/protocols";
import type { Engine, LocalCall } from "./engine.ts";
import { LocalCaller } from "./local-caller.ts";
import type { Said } from "./options.ts";
import { type Reply, relay } from "./relay.ts";

const NOTHING = Buffer.alloc(0);
const WITHOUT_A_BODY = [204, 205, 304];

/** A `fetch` that holds each call against a budget before `send` gets it, and settles on the reply. */
export function governedFetch(engine: Engine, said: Said, send: typeof fetch): typeof fetch {
  return async (input, given) => {
    const request = input instanceof Request ? new Request(input, given) : undefined;
    const init: RequestInit = request ? { ...given, ...(await partsOf(request)) } : (given ?? {});
    const url = new URL(request?.url ?? (input as string | URL));
    const method = init.method?.toUpperCase() ?? "GET";
    const headers: Fields = Object.fromEntries(
      init.headers instanceof Headers ? init.headers : new Headers(init.headers),
    );
    const endpoint = endpointOf(method, url.pathname, headers, true);
    const sent = Object.entries(headers).filter(([name]) => !name.startsWith("x-throttle-")) as [string, string][];
    if (endpoint.free) return send(url.href, { ...init, headers: sent });
    init.signal?.throwIfAborted();
    const metered = endpoint.protocol.name !== "unmetered";
    const body =
      typeof init.body === "string"
        ? Buffer.from(init.body)
        : metered
          ? Buffer.from(await new Response(init.body).arrayBuffer())
          : NOTHING;
    const baseUrl = url.origin + (metered ? url.pathname.slice(0, -endpoint.path.length) : "");
    const unsized = sent.filter(([name]) => name !== "content-length");

    return new Promise((resolve, reject) => {
      const caller = new LocalCaller((status, fields, stream) => {
        const response = new Response(WITHOUT_A_BODY.includes(status) ? null : stream, {
          status,
          headers: fields as Record<string, string>,
        });
        resolve(Object.defineProperty(response, "url", { value: url.href }));
      }, reject);
      caller.watch(init.signal, ({ reason }) => reason);
      const call: LocalCall = {
        method,
        endpoint,
        headers,
        query: url.search,
        body,
        said,
        baseUrl,
        send(changed, listener) {
          // The bytes are sent in place of the text, which would have to be encoded again.
          const parts = metered ? { headers: unsized, body: changed } : { headers: sent };
          void relay(async (signal) => replyOf(await send(url.href, { ...init, ...parts, signal })), listener, caller);
        },
        async ask(path, question) {
          const query = new URLSearchParams([...url.searchParams].filter(([name]) => name !== "alt"));
          const signal = AbortSignal.timeout(COUNT_TIMEOUT_MS);
          const target = baseUrl + path + (query.size > 0 ? `?${query}` : "");
          return (await send(target, { ...init, headers: unsized, body: question, signal })).json();
        },
      };
      engine.govern(call, caller);
    });
  };
}

async function partsOf(request: Request): Promise<RequestInit> {
  const { method, headers, signal, redirect } = request;
  return { method, headers, signal, redirect, body: request.body && Buffer.from(await request.arrayBuffer()) };
}

function replyOf({ status, headers, body }: Response): Reply {
  const fields: Fields = {};
  for (const [name, value] of headers) fields[name] = value;
  // The body has been decoded already.
  if (fields["content-encoding"] !== undefined) {
    delete fields["content-encoding"];
    delete fields["content-length"];
  }
  return { status, headers: fields, body: body ?? [] };
}
