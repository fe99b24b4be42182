import { nameOf } from "../json/loose.ts";
import { opaqueMeter } from "../meters/opaque-meter.ts";
import type { Headers, Protocol } from "../protocol.ts";
import { unboundedRequest } from "../unmetered/index.ts";

function keysIn(headers: Headers): Record<string, string> {
  const session = nameOf(headers["x-amzn-bedrock-agentcore-runtime-session-id"]);
  const trace = nameOf(headers["x-amzn-trace-id"]);
  return { ...(session && { session }), ...(trace && { trace }) };
}

/** AgentCore's InvokeAgentRuntime. Its bodies are the agent's own, and AWS reports its use of resources later, by session. */
export const agentcore: Protocol = {
  name: "agentcore",
  runsAgent: true,
  readRequest: (_body, { model = "" }) => ({
    kind: "request",
    request: unboundedRequest({ model, unbounded: { declare: "maxExposure" } }),
  }),
  changeRequest: (body) => body,
  meter: ({ headers = {} }) => opaqueMeter("awaiting-usage-logs", keysIn(headers)),
  joinKeys: ({ model }, headers, query) => ({
    runtime: model,
    qualifier: nameOf(new URLSearchParams(query).get("qualifier")),
    ...keysIn(headers),
  }),
};
