import * as z from "zod";
import { fieldsOf, itemsOf } from "../json/loose.ts";
import { atMost, type FieldEdits, setFields, within } from "../json/set-fields.ts";
import { BodyMeter } from "../meters/body-meter.ts";
import { tokens } from "../meters/reading.ts";
import { SseMeter } from "../meters/sse-meter.ts";
import type { Protocol } from "../protocol.ts";
import { pick } from "../requests/read-json.ts";
import { thinkingBudgetUnder } from "../requests/thinking-budget.ts";
import { MessagesReader } from "./read-reply.ts";
import { isServerTool, readRequest } from "./read-request.ts";

const COUNTED = ["model", "messages", "system", "tool_choice", "thinking", "output_config", "output_format"];
/** Anthropic calls its count an estimate. */
const COUNT_MARGIN = 1.01;

export const anthropicMessages: Protocol = {
  name: "anthropic-messages",
  readRequest,
  changeRequest(body, { fields, thinkingBudget }, { outputCap }) {
    if (outputCap === undefined) return body;
    const edits: FieldEdits = new Map([["max_tokens", atMost(outputCap.tokens)]]);
    const budget = thinkingBudgetUnder(outputCap.tokens, thinkingBudget);
    if (budget) edits.set("thinking", within(new Map([["budget_tokens", atMost(budget)]])));
    return setFields(body, edits, fields);
  },
  meter({ request, streamed }) {
    const reader = new MessagesReader(Boolean(request.tools?.unpricedTools));
    return streamed ? new SseMeter(reader) : new BodyMeter(reader);
  },
  counting(body) {
    // It cannot see a thread or a container, and it refuses server tools, which have an allowance of their own.
    if (body.thread || body.container) return undefined;
    const tools = itemsOf(body.tools).filter((tool) => !isServerTool(fieldsOf(tool).type));
    return {
      path: "/messages/count_tokens",
      body: { ...pick(body, COUNTED), ...(tools.length > 0 && { tools }) },
      read: (reply) => Math.ceil(z.object({ input_tokens: tokens.min(1) }).parse(reply).input_tokens * COUNT_MARGIN),
    };
  },
};
