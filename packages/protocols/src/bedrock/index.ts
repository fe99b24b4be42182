import { withoutProfile } from "@throttle/pricing";
import * as z from "zod";
import { atMost, type FieldEdits, setFields, within } from "../json/set-fields.ts";
import { BodyMeter } from "../meters/body-meter.ts";
import { FrameMeter } from "../meters/frame-meter.ts";
import { tokens } from "../meters/reading.ts";
import type { Protocol } from "../protocol.ts";
import { pick } from "../requests/read-json.ts";
import { thinkingBudgetUnder } from "../requests/thinking-budget.ts";
import { modelIdOf } from "./model-id.ts";
import { ConverseReader } from "./read-reply.ts";
import { readRequest } from "./read-request.ts";

const COUNTED = ["messages", "system", "toolConfig", "additionalModelRequestFields"];

export const bedrockConverse: Protocol = {
  name: "bedrock-converse",
  readRequest,
  changeRequest(body, { fields, capFields, thinkingBudget }, { outputCap }) {
    if (outputCap === undefined) return body;
    const cap = atMost(outputCap.tokens);
    const budget = thinkingBudgetUnder(outputCap.tokens, thinkingBudget);
    const native: FieldEdits = new Map();
    for (const name of capFields) {
      if (name === "max_tokens") native.set(name, cap);
      else if (budget) native.set(name, within(new Map([["budget_tokens", atMost(budget)]])));
    }
    const edits: FieldEdits = new Map([["inferenceConfig", within(new Map([["maxTokens", cap]]))]]);
    if (native.size > 0) edits.set("additionalModelRequestFields", within(native));
    return setFields(body, edits, fields);
  },
  meter({ request, streamed }) {
    const reader = new ConverseReader(request.model);
    return streamed ? new FrameMeter(reader) : new BodyMeter(reader);
  },
  // CountTokens refuses an inference profile, and cannot see a stored prompt.
  counting: (body, { model = "" }) =>
    body.promptVariables
      ? undefined
      : {
          path: `/model/${encodeURIComponent(withoutProfile(modelIdOf(model)))}/count-tokens`,
          body: { input: { converse: pick(body, COUNTED) } },
          read: (reply) => z.object({ inputTokens: tokens.min(1) }).parse(reply).inputTokens,
        },
};
