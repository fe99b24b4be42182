import type { Endpoint } from "./api.ts";

/** They only run a model, though Throttle cannot meter them. Paths are below the base URL. */
const UNMETERED_INFERENCE = new RegExp(
  "^/(completions|moderations|rerank|images/(generations|edits|variations)|audio/(speech|transcriptions|translations))$|" +
    "^/v1(beta|alpha)?/models/[\\w.@-]+:(embedContent|batchEmbedContents)$|" +
    "^/model/[\\w.:%-]+/invoke(-with-response-stream)?$",
);
const MODEL_LIST = /^(\/v1(beta|alpha)?|\/openai(\/v1)?|\/v1beta\/openai)?\/models$/;
const ONE_MODEL = /^(\/v1(beta|alpha)?)?\/models\/[\w.@:-]+$/;

export function listsModels(method: string, { path }: Endpoint): boolean {
  return method === "GET" && MODEL_LIST.test(path);
}

/**
 * Whether a request only runs a model, counts its tokens or asks which there are. Any other can read or change what an
 * account has stored, or act with its permissions, so a route that is not known is not inference.
 */
export function isInference(method: string, endpoint: Endpoint): boolean {
  const { protocol, path, counts } = endpoint;
  if (protocol.name !== "unmetered") return !protocol.runsAgent;
  if (method === "POST") return counts === true || UNMETERED_INFERENCE.test(path);
  return listsModels(method, endpoint) || (method === "GET" && ONE_MODEL.test(path));
}
