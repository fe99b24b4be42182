import { fieldsOf, itemsOf } from "../json/loose.ts";
import { countingOfResponse } from "../openai-responses/counting.ts";
import type { Counting } from "../protocol.ts";
import { readRequest } from "./read-request.ts";

/** Chat Completions has no count, but Responses takes the same images and files. The text is bounded by its bytes. */
export function countMedia(body: Record<string, unknown>): Counting | undefined {
  const content: object[] = [];
  const isText = (part: unknown): boolean => {
    const { type, image_url, file } = fieldsOf(part);
    const { url, detail = "auto" } = fieldsOf(image_url);
    if (type === "image_url") content.push({ type: "input_image", image_url: url, detail });
    else if (type === "file") content.push({ type: "input_file", ...fieldsOf(file) });
    return type !== "image_url" && type !== "file";
  };
  const messages = itemsOf(body.messages)
    .map(fieldsOf)
    .map((message) =>
      Array.isArray(message.content) ? { ...message, content: message.content.filter(isText) } : message,
    );
  const rest = readRequest(Buffer.from(JSON.stringify({ ...body, messages })), { path: "" });
  if (content.length === 0 || rest.kind === "invalid") return undefined;
  const counting = countingOfResponse({ model: body.model, input: [{ role: "user", content }] });
  return counting && { ...counting, read: (reply) => counting.read(reply) + rest.request.maxInputTokens };
}
