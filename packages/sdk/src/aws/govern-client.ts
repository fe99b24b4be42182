import { LedgerError } from "@throttle/ledger";
import type { Engine } from "../engine.ts";
import type { Said } from "../options.ts";
import { attempt } from "./attempt.ts";
import { intercepting } from "./interception.ts";
import type { AwsClient, Middleware, Stacked } from "./shapes.ts";

const intercepted = new WeakSet<object>();
/** A client shows its middleware no abort signal, but builds it before `send` returns. */
let signalOfSend: AbortSignal | undefined;

/**
 * Governs each attempt that a client makes. A change to the body has to come before signing, and the reply has to be
 * read before it is parsed, so this sits at both ends of those steps.
 */
export function governAws(engine: Engine, said: Said, given: object): void {
  const client = given as AwsClient;
  if (typeof client?.middlewareStack?.addRelativeTo !== "function" || !client.config?.requestHandler) {
    throw new LedgerError(
      "bedrock needs a client of the AWS SDK for JavaScript v3, such as new BedrockRuntimeClient().",
    );
  }
  if (!intercepted.has(client)) {
    client.config.requestHandler = intercepting(client.config.requestHandler);
    const send = client.send.bind(client);
    client.send = (command, options, ...rest) => {
      signalOfSend = options?.abortSignal;
      try {
        return send(command, options, ...rest);
      } finally {
        signalOfSend = undefined;
      }
    };
  }
  intercepted.add(client);
  const middleware: Middleware = (next, context) => {
    const signal = signalOfSend;
    return async (args) =>
      attempt(engine, { ...said, ...context.throttle }, { region: await client.config.region(), signal }, args, next);
  };
  const place = { relation: "before", toMiddleware: "httpSigningMiddleware" };
  client.middlewareStack.addRelativeTo(middleware, { name: "throttle", override: true, ...place });
}

export function declareOn(command: object, said: Said): void {
  const { middlewareStack } = command as Partial<Stacked>;
  if (typeof middlewareStack?.add !== "function") {
    throw new LedgerError("declare needs a command of the AWS SDK, such as new InvokeAgentCommand(input).");
  }
  const middleware: Middleware = (next, context) => {
    context.throttle = said;
    return next;
  };
  middlewareStack.add(middleware, { name: "throttleDeclaration", override: true, step: "initialize" });
}
