import * as z from "zod";

/** Servers that will count a request's input without running it. Chat Completions has no route of its own for that. */
export type TokenCounter = "llama.cpp" | "vllm";

/** Posts JSON to a path at the server's root, and gives the JSON of a successful reply. */
export type Post = (path: string, body: Buffer) => Promise<unknown>;

const templated = z.object({ prompt: z.string() });
const tokenized = z.object({ tokens: z.array(z.unknown()).min(1) });

/** Throws if the server does not answer as its kind should. */
export async function countTokens(counter: TokenCounter, body: Buffer, post: Post): Promise<number> {
  if (counter === "vllm") return tokenized.parse(await post("/tokenize", body)).tokens.length;
  const { prompt } = templated.parse(await post("/apply-template", body));
  const { model } = JSON.parse(body.toString());
  const request = JSON.stringify({ model, content: prompt, add_special: true });
  return tokenized.parse(await post("/tokenize", Buffer.from(request))).tokens.length;
}
