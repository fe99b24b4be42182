import { type Api, rootOf, statusProvesNotRun } from "../api.ts";
import { gemini } from "./index.ts";

/** The Gemini API's path to a model, or Vertex AI's. */
const MODEL =
  "/v1(?:beta1?|alpha)?(?:/projects/[\\w.-]+/locations/[\\w-]+)?(?:/publishers/google)?/models/(?<model>[\\w.@%-]+)";

const STATUS_NAMES: Record<number, string> = {
  401: "UNAUTHENTICATED",
  402: "FAILED_PRECONDITION",
  403: "PERMISSION_DENIED",
  404: "NOT_FOUND",
  429: "RESOURCE_EXHAUSTED",
  504: "DEADLINE_EXCEEDED",
};

export const geminiApi: Api = {
  name: "gemini",
  routes: [
    [new RegExp(`${MODEL}:(?:generateContent|(?<stream>streamGenerateContent))$`), gemini],
    [new RegExp(`${MODEL}:countTokens$`), "free"],
  ],
  keyHeader: "x-goog-api-key",
  pathAt: (url, path) => rootOf(url) + path,
  error({ status: code, message, retryAfterMs }) {
    const status = STATUS_NAMES[code] ?? (code >= 500 ? "UNAVAILABLE" : "INVALID_ARGUMENT");
    const details = retryAfterMs && [
      { "@type": "type.googleapis.com/google.rpc.RetryInfo", retryDelay: `${Math.ceil(retryAfterMs / 1000)}s` },
    ];
    return { body: JSON.stringify({ error: { code, message, status, details: details || undefined } }) };
  },
  provesNotRun: statusProvesNotRun,
};
