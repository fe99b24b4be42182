import { createHash } from "node:crypto";
import * as z from "zod";
import { readJsonRecords } from "../files/json-records.ts";
import { peek } from "../files/text-stream.ts";
import type { Message, Prompt } from "../prompt.ts";
import type { Workload } from "../workload.ts";
import { WorkloadError } from "../workload-error.ts";
import { withWarmups } from "./prompt-list.ts";
import { cycleThrough, type Script } from "./script.ts";

export interface ShareGptOptions {
  /** At most this many calls of each conversation. */
  turns?: number;
  thinkMs?: number;
  /** A conversation ends before the call whose prompt would be longer. By default, 1,024 for each turn. */
  maxInputTokens?: number;
  /** Reads no further than this many conversations. */
  maxRows?: number;
  warmups?: readonly Prompt[];
}

const SHORTEST_TOKENS = 4;
const LONGEST_TURN_TOKENS = 1_024;
const MAX_KEPT_MEBIBYTES = 512;
const FORM =
  'ShareGPT records look like {"conversations": [{"from": "human", "value": "..."}, {"from": "gpt", "value": "..."}]}';

/** Answers come under many names: `gpt`, `chatgpt`, `bing` and `bard` among them. */
function roleOf(from: string): string {
  if (from === "human" || from === "user") return "user";
  return from === "system" ? "system" : "assistant";
}

const recordSchema = z.object({
  conversations: z.array(z.object({ from: z.string().trim().toLowerCase(), value: z.string().nullable() })),
});

/** There is no tokenizer here, and English comes to about four bytes a token. */
const tokensIn = (text: string): number => Math.ceil(Buffer.byteLength(text) / 4);

/** Each question is sent with the recorded history, and asks for an answer as long as the recorded one. */
export async function readShareGpt(text: AsyncIterable<string>, options: ShareGptOptions = {}): Promise<Workload> {
  const { turns = 1, thinkMs = 0, maxInputTokens = turns * LONGEST_TURN_TOKENS, maxRows, warmups } = options;
  const settings = { turns, thinkMs, maxInputTokens };
  const digest = createHash("sha256");
  const scripts: Script[] = [];
  let skipped = 0;
  let longestOutput = 0;
  let keptCharacters = 0;
  const add = ({ conversations }: z.output<typeof recordSchema>): void => {
    const script = scriptOf(
      conversations.map(({ from, value }) => ({ role: roleOf(from), content: value ?? "" })),
      settings,
    );
    if (script.length === 0) {
      skipped++;
      return;
    }
    scripts.push(script);
    const sent = JSON.stringify([
      script.at(-1)?.prompt,
      script.map(({ outputTokens, pauseMs }) => [outputTokens, pauseMs]),
    ]);
    digest.update(sent);
    longestOutput = Math.max(longestOutput, ...script.map(({ outputTokens = 0 }) => outputTokens));
    keptCharacters += sent.length;
    if (keptCharacters > MAX_KEPT_MEBIBYTES * 2 ** 20) {
      throw new WorkloadError(
        `The prompts come to over the limit of ${MAX_KEPT_MEBIBYTES} MiB. Read fewer with --max-rows`,
      );
    }
  };
  await readJsonRecords(await peek(text), { schema: recordSchema, form: FORM }, add, maxRows);
  if (scripts.length === 0) {
    const cause = `None of its ${skipped} conversations starts with a question from human or user of ${SHORTEST_TOKENS} to ${maxInputTokens} tokens (--max-input-tokens) and an answer of ${SHORTEST_TOKENS} to ${LONGEST_TURN_TOKENS}`;
    throw new WorkloadError(`${skipped > 0 ? cause : "It has no conversations"}. ${FORM}`);
  }
  const summary = {
    kind: "sharegpt",
    sha256: digest.digest("hex"),
    size: scripts.length,
    settings: { ...settings, skipped },
  };
  return withWarmups(
    { summary, longestOutput, conversations: cycleThrough(scripts, false) },
    warmups,
    scripts.map(([first]) => first?.prompt ?? []),
  );
}

function scriptOf(
  messages: readonly Message[],
  { turns, thinkMs, maxInputTokens }: Record<"turns" | "thinkMs" | "maxInputTokens", number>,
): Script {
  const script: Script[number][] = [];
  const start = messages.findIndex(({ role }) => role === "user");
  // The usual file is cut into pieces, and a piece may open with the answer to a question that it lacks.
  const history = messages
    .slice(0, Math.max(0, start))
    .filter(({ role, content }) => role === "system" && content)
    .slice(0, 1);
  let inputTokens = tokensIn(history[0]?.content ?? "");
  for (let at = start; script.length < turns; at += 2) {
    const [question, answer] = [messages[at], messages[at + 1]];
    if (question?.role !== "user" || answer?.role !== "assistant" || question.content.trim() === "") break;
    inputTokens += tokensIn(question.content);
    const outputTokens = tokensIn(answer.content);
    if (Math.min(inputTokens, outputTokens) < SHORTEST_TOKENS) break;
    if (inputTokens > maxInputTokens || outputTokens > LONGEST_TURN_TOKENS) break;
    script.push({ prompt: [...history, question], outputTokens, pauseMs: script.length === 0 ? undefined : thinkMs });
    history.push(question, answer);
    inputTokens += outputTokens;
  }
  return script;
}
