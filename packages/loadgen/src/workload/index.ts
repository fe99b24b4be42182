export { BUILT_IN_PROMPTS } from "./built-in.ts";
export { parsePrompts } from "./parse-prompts.ts";
export { type Prompt, promptsDigest } from "./prompt.ts";
export { promptList } from "./prompt-list.ts";
export type { Call, Conversation, Draw, Workload, WorkloadSummary } from "./workload.ts";
