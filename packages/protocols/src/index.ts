export { mask, querySecrets } from "./mask.ts";
export { explainNetworkFailure } from "./network-failure.ts";
export { type CapField, capFieldAt } from "./openai-chat/cap-field.ts";
export { countTokens, type Post, type TokenCounter } from "./openai-chat/count-tokens.ts";
export { openaiChat } from "./openai-chat/index.ts";
export type { Changes, Meter, Problem, Protocol, Reading, ReadRequest, RequestSummary } from "./protocol.ts";
export { isLoopback, type ServerUrl, serverUrlSchema } from "./server-url.ts";
export { shellWord } from "./shell-word.ts";
