import * as z from "zod";
import type { Prompt } from "../prompt.ts";

const lineSchema = z.xor([
  z.object({ prompt: z.string().regex(/\S/) }),
  z.object({ messages: z.array(z.object({ role: z.string().toLowerCase(), content: z.string() })).min(1) }),
]);

export type ParsedPrompts = { kind: "prompts"; prompts: Prompt[] } | { kind: "invalid"; line: number; problem: string };

const FORM = 'Give each line one object, {"prompt": "..."} or {"messages": [{"role": "user", "content": "..."}]}';

/** Reads JSON Lines. Blank lines and other keys are passed over. */
export function parsePrompts(text: string): ParsedPrompts {
  const prompts: Prompt[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === "") continue;
    const invalid = (cause: string): ParsedPrompts => ({
      kind: "invalid",
      line: index + 1,
      problem: `${cause}. ${FORM}`,
    });
    let json: unknown;
    try {
      json = JSON.parse(line);
    } catch {
      return invalid("this line is not JSON");
    }
    const { data } = lineSchema.safeParse(json);
    if (data === undefined) return invalid("this line needs exactly one of prompt and messages, with text");
    prompts.push("prompt" in data ? [{ role: "user", content: data.prompt }] : data.messages);
  }
  if (prompts.length === 0) return { kind: "invalid", line: 1, problem: `the file has no prompts. ${FORM}` };
  return { kind: "prompts", prompts };
}
