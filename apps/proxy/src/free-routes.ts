import type { IncomingMessage, ServerResponse } from "node:http";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import type { Router } from "@throttle/broker";
import { explainNetworkFailure, mask, openaiChat, type Problem } from "@throttle/protocols";
import { Hono } from "hono/tiny";
import { type AccessOptions, credentialsFor } from "./access.ts";
import type { Upstream } from "./upstream.ts";

/** The routes that cost nothing. Any other route might, so it is refused rather than passed on unmetered. */
export function freeRoutes(
  router: Router,
  upstream: Upstream,
  options: AccessOptions,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const app = new Hono<{ Bindings: HttpBindings }>();

  app.get("/health", (context) => context.json({ status: "ok" }));

  app.get("/v1/models/*", async (context) => {
    const account = router.defaultAccount();
    if (account === undefined) return context.json({ object: "list", data: [] });
    const { pathname, search: query } = new URL(context.req.url);
    const credentials = credentialsFor(account, { headers: context.env.incoming.headers, query }, options);
    if ("status" in credentials) return refusal(credentials);
    try {
      const reply = await upstream.get(account.url, pathname.slice("/v1".length), query, credentials.headers);
      return new Response(mask(reply.body, credentials.secrets, reply.status < 300 ? "answer" : "error"), {
        status: reply.status,
        headers: { "content-type": String(reply.headers["content-type"] ?? "application/json") },
      });
    } catch (error) {
      const message = `The call to ${account.url.display} failed: ${explainNetworkFailure(error)}.`;
      return refusal({ status: 502, code: "upstream-unreachable", message });
    }
  });

  app.notFound(({ req }) =>
    refusal({
      status: 404,
      code: "unmetered-route",
      message: `Throttle cannot meter ${req.method} ${req.path}, so it was not sent. Use POST /v1/chat/completions.`,
    }),
  );

  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}

function refusal(problem: Problem): Response {
  const headers = { "content-type": "application/json", "x-throttle-refusal": problem.code };
  return new Response(openaiChat.errorBody(problem), { status: problem.status, headers });
}
