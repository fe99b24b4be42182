import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono } from "hono/tiny";
import * as z from "zod";
import { WALL_CLOCK } from "./clock.ts";
import { Completion, requestSchema } from "./completion.ts";
import type { Sequence } from "./engine.ts";
import { Machine } from "./machine.ts";
import type { EngineSettings } from "./settings.ts";

export interface SimulatorOptions extends Partial<EngineSettings> {
  model?: string;
  /** How long an answer runs when nothing caps it. */
  answerTokens?: number;
  /** Zero, the default, takes any free port. */
  port?: number;
}

export interface Simulator {
  /** The base URL, ending in `/v1`. */
  url: string;
  model: string;
  close(): Promise<void>;
}

/** Starts an OpenAI-compatible server on loopback, whose timing comes from a model of a batching GPU. */
export async function startSimulator(options: SimulatorOptions = {}): Promise<Simulator> {
  const { model = "simulated-model", answerTokens = 128, port = 0 } = options;
  const machine = new Machine(options, WALL_CLOCK, model);
  const app = new Hono<{ Bindings: HttpBindings }>();

  app.get("/health", (context) => context.json({ status: "ok" }));
  app.get("/metrics", async (context) => context.text(await machine.metrics()));
  // As in vLLM, the longest request that is accepted fits in the KV cache.
  const longest = options.kvCacheTokens === undefined ? undefined : machine.mostTokens;
  const listed = { id: model, object: "model", owned_by: "throttle-simulator", max_model_len: longest };
  app.get("/v1/models", (context) => context.json({ object: "list", data: [listed] }));
  app.post("/v1/chat/completions", async (context) => {
    const { data: request, error } = requestSchema.safeParse(await context.req.json().catch(() => undefined));
    if (error) return context.json({ error: { message: z.prettifyError(error), type: "invalid_request_error" } }, 400);
    if (request.model !== model) {
      return context.json({ error: { message: `This server has only ${model}.`, type: "invalid_request_error" } }, 404);
    }
    const { outgoing } = context.env;
    const completion = new Completion(request, answerTokens);
    const { prompt, promptTokens, outputTokens, capped } = completion;
    if (promptTokens + outputTokens > machine.mostTokens) {
      const message = `The prompt and its answer come to more than this server's ${machine.mostTokens} tokens.`;
      return context.json({ error: { message, type: "invalid_request_error" } }, 400);
    }
    const onToken = (sequence: Sequence): void => {
      if (request.stream) outgoing.write(completion.events(sequence));
      if (sequence.generated < outputTokens) return;
      outgoing.end(request.stream ? undefined : JSON.stringify(completion.whole(sequence)));
    };
    outgoing.writeHead(200, { "content-type": request.stream ? "text/event-stream" : "application/json" });
    outgoing.on("close", machine.submit({ prompt, promptTokens, outputTokens, capped, onToken }));
    return RESPONSE_ALREADY_SENT;
  });

  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    model,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
