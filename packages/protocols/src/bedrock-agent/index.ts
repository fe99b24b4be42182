import { setFields } from "../json/set-fields.ts";
import type { Protocol } from "../protocol.ts";
import { anyField, readJson, requestSchema } from "../requests/read-json.ts";
import { unboundedRequest } from "../unmetered/index.ts";
import { AgentMeter } from "./meter.ts";

const invokeSchema = requestSchema(() => ({ enableTrace: anyField }));

/** InvokeAgent. The agent decides which models to run and how often, and only its trace says what they used. */
export const bedrockAgent: Protocol = {
  name: "bedrock-agent",
  runsAgent: true,
  readRequest: (body, { model }) =>
    readJson(body, invokeSchema, ({ enableTrace }, fields) =>
      unboundedRequest({
        model: `agent/${model}`,
        streamed: true,
        usageControl: enableTrace === true ? undefined : "trace-enabled",
        fields,
        unbounded: { declare: "maxCost" },
      }),
    ),
  changeRequest: (body, { fields }, { askForUsage }) =>
    askForUsage ? setFields(body, new Map([["enableTrace", () => "true"]]), fields) : body,
  meter: () => new AgentMeter(),
};
