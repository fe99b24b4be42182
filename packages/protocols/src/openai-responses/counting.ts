import * as z from "zod";
import { tokens } from "../meters/reading.ts";
import type { Counting } from "../protocol.ts";
import { pick } from "../requests/read-json.ts";

const COUNTED = [
  "model",
  "input",
  "instructions",
  "conversation",
  "previous_response_id",
  "tools",
  "tool_choice",
  "parallel_tool_calls",
  "reasoning",
  "text",
  "truncation",
  "personality",
];

export function countingOfResponse(body: Record<string, unknown>): Counting | undefined {
  // The count has no field for a stored prompt, and would leave it out.
  if (body.prompt) return undefined;
  return {
    path: "/responses/input_tokens",
    body: pick(body, COUNTED),
    read: (reply) => z.object({ input_tokens: tokens.min(1) }).parse(reply).input_tokens,
  };
}
