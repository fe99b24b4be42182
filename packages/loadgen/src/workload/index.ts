export { agentWorkload } from "./generated/agent.ts";
export { syntheticWorkload } from "./generated/synthetic.ts";
export { BUILT_IN_PROMPTS, WARMUP_PROMPTS } from "./lists/built-in.ts";
export { parsePrompts } from "./lists/parse-prompts.ts";
export { promptList, withWarmups } from "./lists/prompt-list.ts";
export { type Prompt, promptsDigest } from "./prompt.ts";
export type { Call, Conversation, Draw, Workload, WorkloadSummary } from "./workload.ts";
