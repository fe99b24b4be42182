import * as z from "zod";
import { readJsonRecords } from "../files/json-records.ts";
import { peek } from "../files/text-stream.ts";
import type { Prompt } from "../prompt.ts";
import { WorkloadError } from "../workload-error.ts";

const form = 'Give each line one object, {"prompt": "..."} or {"messages": [{"role": "user", "content": "..."}]}';

const message = z.object({ role: z.string().trim().toLowerCase(), content: z.string() });

/** A table that is saved as JSON has null in the column that a row does not use. */
const schema = z
  .object({ prompt: z.string().regex(/\S/, "it is blank").nullish(), messages: z.array(message).min(1).nullish() })
  .refine(({ prompt, messages }) => !prompt !== !messages, "needs exactly one of prompt and messages");

/** Reads JSON Lines or one array. Blank lines and other keys are passed over. */
export async function readPrompts(text: AsyncIterable<string>): Promise<Prompt[]> {
  const prompts: Prompt[] = [];
  await readJsonRecords(await peek(text), { schema, form }, ({ prompt, messages }) => {
    prompts.push(messages ?? [{ role: "user", content: prompt ?? "" }]);
  });
  if (prompts.length === 0) throw new WorkloadError(`It has no prompts. ${form}`);
  return prompts;
}
