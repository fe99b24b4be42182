import { type Api, rootOf, statusProvesNotRun } from "../api.ts";
import { labelsIn, showStanding } from "./claude-code.ts";
import { anthropicMessages } from "./index.ts";

const ERROR_TYPES: Record<number, string> = {
  401: "authentication_error",
  402: "billing_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  504: "timeout_error",
};

export const anthropicApi: Api = {
  name: "anthropic",
  routes: [
    // OpenAI's threads have messages too.
    [/(?<!\/threads\/[^/]+)\/messages$/, anthropicMessages],
    [/\/messages\/count_tokens$/, "free"],
  ],
  keyHeader: "x-api-key",
  pathAt: (url, path) => `${rootOf(url)}/v1${path}`,
  error({ status, message }) {
    const type = ERROR_TYPES[status] ?? (status >= 500 ? "api_error" : "invalid_request_error");
    const body = JSON.stringify({ type: "error", error: { type, message } });
    return { body, headers: status === 402 ? { "x-should-retry": "false" } : undefined };
  },
  provesNotRun: statusProvesNotRun,
  labelsIn,
  showStanding,
};
