import { type Operation, parseInput } from "@throttle/access";
import { ALL_OPERATIONS, type Services } from "@throttle/proxy/admin";
import type * as z from "zod";
import type { Context } from "../context/context.ts";
import { chooseServer } from "./choose-server.ts";
import { localActor, localServices } from "./local-services.ts";

type Known = (typeof ALL_OPERATIONS)[number];
export type OperationName = Known["name"];
export type InputOf<Name extends OperationName> = z.input<Extract<Known, { name: Name }>["input"]>;
export type OutputOf<Name extends OperationName> = z.output<Extract<Known, { name: Name }>["output"]>;

/**
 * Runs an operation on the team's server if one is named, and otherwise on the local database. A refusal is an
 * `AccessError` with the same message either way. The command's spec must be wrapped in `operating`.
 *
 * @example
 * const { keys } = await operate(context, "key.list", { team: "research" });
 */
export async function operate<Name extends OperationName>(
  context: Context,
  name: Name,
  input: InputOf<Name>,
): Promise<OutputOf<Name>> {
  const operation = ALL_OPERATIONS.find((known) => known.name === name) as Operation<Services>;
  const server = chooseServer(context);
  // Before anything is sent, so that a secret typed in place of a name never reaches a URL and the logs along its way.
  const parsed = parseInput(operation, input);
  if (server === undefined) {
    const actor = await localActor(context);
    return (await operation.run(await localServices(context), actor, parsed)) as OutputOf<Name>;
  }
  const { askServer } = await import("./ask-server.ts");
  return (await askServer(server, operation, input as object, context.terminal)) as OutputOf<Name>;
}
