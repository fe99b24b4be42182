import type * as z from "zod";
import type { Actor } from "./actor.ts";
import { parseInput } from "./parse-input.ts";
import type { AccessServices } from "./services.ts";

/** One thing that can be asked for. The HTTP API, its description and the commands are all made from these. */
export interface Operation<
  Services = AccessServices,
  Input extends z.ZodType = z.ZodType,
  Output extends z.ZodType = z.ZodType,
  Name extends string = string,
> {
  /** As `key.create`. */
  name: Name;
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  /** Below the API's root. `{id}` stands for that field of the input. The rest is the query of a GET or DELETE, or else the body. */
  path: string;
  summary: string;
  input: Input;
  output: Output;
  /** Takes parsed input, and checks the actor's permission itself. */
  run(services: Services, actor: Actor, input: z.output<Input>): Promise<z.output<Output>>;
}

/** Infers an operation's types from its schemas. */
export function operation<
  Name extends string,
  Input extends z.ZodType,
  Output extends z.ZodType,
  Services = AccessServices,
>(written: Operation<Services, Input, Output, Name>): Operation<Services, Input, Output, Name> {
  return written;
}

/** Parses the input and runs the operation. A fault names the field. */
export async function perform<Services, Input extends z.ZodType, Output extends z.ZodType>(
  { input, run }: Operation<Services, Input, Output>,
  services: Services,
  actor: Actor,
  given: unknown,
): Promise<z.output<Output>> {
  return run(services, actor, parseInput({ input }, given));
}
