import { agentcore } from "../agentcore/index.ts";
import { type Api, rootOf, statusProvesNotRun } from "../api.ts";
import { bedrockAgent } from "../bedrock-agent/index.ts";
import { bedrockConverse } from "./index.ts";

const ID = "[\\w.:%-]+";

/** The AWS SDKs take an error's type from a header. They retry only the last two of these. */
const ERROR_TYPES: Record<number, string> = {
  401: "AccessDeniedException",
  402: "ServiceQuotaExceededException",
  403: "AccessDeniedException",
  404: "ResourceNotFoundException",
  429: "ThrottlingException",
  503: "ServiceUnavailableException",
};

export const bedrockApi: Api = {
  name: "bedrock",
  routes: [
    [new RegExp(`/model/(?<model>${ID})/converse(?<stream>-stream)?$`), bedrockConverse],
    [new RegExp(`/model/(?<model>${ID})/count-tokens$`), "free"],
    [new RegExp(`/agents/(?<model>${ID})/agentAliases/${ID}/sessions/${ID}/text$`), bedrockAgent],
    [new RegExp(`/runtimes/(?<model>${ID})/invocations$`), agentcore],
  ],
  keyHeader: "authorization",
  pathAt: (url, path) => rootOf(url) + path,
  error({ status, message }) {
    const type = ERROR_TYPES[status] ?? (status >= 500 ? "InternalServerException" : "ValidationException");
    return { body: JSON.stringify({ message }), headers: { "x-amzn-errortype": type } };
  },
  // 424 is a model, an agent's dependency or a runtime that failed while it worked.
  provesNotRun: (status) => statusProvesNotRun(status) && status !== 424,
};
