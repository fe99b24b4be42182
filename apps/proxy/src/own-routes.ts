import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono/tiny";

/** The routes that the gateway answers itself. */
export function ownRoutes(): ReturnType<typeof getRequestListener> {
  const app = new Hono();
  app.get("/health", (context) => context.json({ status: "ok" }));
  // Claude Code sends this to warm its connection.
  app.get("/api/hello", (context) => context.body(null));
  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}

export const OWN_PATHS: ReadonlySet<string> = new Set(["/health", "/api/hello"]);
