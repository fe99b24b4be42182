import { createHash } from "node:crypto";

export interface Message {
  role: string;
  content: string;
}

export type Prompt = readonly Message[];

/** Of their compact JSON, which is never made whole, since that would double a large file's memory. */
export function promptsDigest(prompts: readonly Prompt[]): string {
  const digest = createHash("sha256").update("[");
  for (const [at, prompt] of prompts.entries()) digest.update((at > 0 ? "," : "") + JSON.stringify(prompt));
  return digest.update("]").digest("hex");
}

const TAGS = 1_000_000_000;
/** Shares no factor with a billion, so tags never repeat, and neighbours differ from their first digit. */
const STRIDE = 618_033_989n;

/**
 * Starts the first user message with a tag of its own, so that a prefix cache cannot serve it. A system message before
 * it stays shared, as in real traffic. Its nine digits keep every prompt the same length in characters.
 */
export function coldPrompt(prompt: Prompt, runSeed: number, index: number): Prompt {
  const tag = String((BigInt(runSeed) + BigInt(index) * STRIDE) % BigInt(TAGS)).padStart(9, "0");
  const first = Math.max(
    0,
    prompt.findIndex(({ role }) => role === "user"),
  );
  return prompt.map((message, at) => (at === first ? { ...message, content: `[${tag}] ${message.content}` } : message));
}
