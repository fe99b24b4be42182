import { type Api, statusProvesNotRun } from "../api.ts";
import { nameOf } from "../json/loose.ts";
import { openaiChat } from "../openai-chat/index.ts";
import { openaiEmbeddings } from "../openai-embeddings/index.ts";
import { openaiCompact, openaiResponses } from "../openai-responses/index.ts";
import { errorOf, isCodex } from "./errors.ts";

/** Azure's older routes name a deployment, which decides the model whatever the body says. */
const DEPLOYMENT = "(?:/openai/deployments/(?<model>[\\w.%-]+))?";

export const openaiApi: Api = {
  name: "openai",
  routes: [
    [new RegExp(`${DEPLOYMENT}/chat/completions$`), openaiChat],
    [new RegExp(`${DEPLOYMENT}/embeddings$`), openaiEmbeddings],
    [/\/responses$/, openaiResponses],
    [/\/responses\/compact$/, openaiCompact],
    [/\/responses\/input_tokens$/, "free"],
  ],
  keyHeader: "authorization",
  pathAt: ({ basePath }, path) =>
    (path.startsWith("/openai/") ? basePath.replace(/\/(openai\b.*|v1)$/, "") : basePath) + path,
  error: errorOf,
  // Groq answers 400 when what the model wrote does not fit the tool's or the response's schema.
  provesNotRun: (status, body) => statusProvesNotRun(status) && !body.includes('"failed_generation"'),
  labelsIn(asked) {
    const session = isCodex(asked) ? nameOf(asked["session-id"] ?? asked.session_id) : undefined;
    return session === undefined ? undefined : { session };
  },
};
