import type { Wire } from "../../fixtures/wires/index.ts";

export const MODEL = "m";
export const QUESTION = "What is the weather in Oslo?";
export const OUTPUT_CAP = 50;
export const TOOL = { name: "weather", description: "Gives the weather in a city." };
export const TOOL_SCHEMA = { type: "object" as const, properties: { city: { type: "string" as const } } };

export interface Target {
  /** The gateway, with no path. */
  url: string;
  key: string;
}

/** A reply as the client gave it to its user. `input` includes cached tokens. */
export interface Seen {
  text: string | null | undefined;
  tool: { name: string | undefined; input: unknown } | undefined;
  usage: { input: number | undefined; output: number | undefined };
}

export interface Refusal {
  status: number | undefined;
  message: string;
}

/** One official client speaking one protocol, with its default transport and retries. */
export interface Client {
  name: string;
  wire: Wire;
  /** Where it puts its key, if not in `authorization`. */
  keyHeader?: string;
  /** Asks the question and offers the tool. With no target, the client configures itself from the environment. */
  ask(streamed: boolean, target?: Target): Promise<Seen>;
  /** Undefined for an error that is not of the client's own type for a refusal. */
  refusalIn(error: unknown): Refusal | undefined;
}
