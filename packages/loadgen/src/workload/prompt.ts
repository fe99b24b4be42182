import { digestOf } from "./digest.ts";

export interface Message {
  role: string;
  content: string;
}

export type Prompt = readonly Message[];

export function promptsDigest(prompts: readonly Prompt[]): string {
  return digestOf(prompts);
}

const TAGS = 1_000_000_000;
/** Shares no factor with a billion, so tags never repeat, and neighbours differ from their first digit. */
const STRIDE = 618_033_989n;

/**
 * Starts the first user message with a tag of its own, so that a prefix cache cannot serve it. A system message before
 * it stays shared, as in real traffic. Nine digits take the same number of tokens every time.
 */
export function coldPrompt(prompt: Prompt, runSeed: number, index: number): Prompt {
  const tag = String((BigInt(runSeed) + BigInt(index) * STRIDE) % BigInt(TAGS)).padStart(9, "0");
  const first = Math.max(
    0,
    prompt.findIndex(({ role }) => role === "user"),
  );
  return prompt.map((message, at) => (at === first ? { ...message, content: `[${tag}] ${message.content}` } : message));
}
