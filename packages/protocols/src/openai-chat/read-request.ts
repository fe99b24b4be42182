import * as z from "zod";
import { decoded, parseUndecoded } from "../json/undecoded.ts";
import type { ReadRequest } from "../protocol.ts";

/** A chat template adds tokens that are not in the request: role markers and often a default system prompt. */
const TEMPLATE_TOKENS = 128;
/** Servers wrap tool definitions and response schemas in instructions of their own. */
const TOOL_TEMPLATE_TOKENS = 768;
/** A link is a few bytes, and the image or file behind it is not. */
const MEDIA_PART_TOKENS = 50_000;

/** `n_predict` is llama.cpp's own name, and overrides the other two there. */
const CAP_FIELDS = ["max_tokens", "max_completion_tokens", "n_predict"] as const;
const CHANGEABLE_FIELDS = [...CAP_FIELDS, "stream_options"];

const limit = z.int("must be a whole number").nullish();
const count = z.int("must be a whole number").min(1, "must be at least 1").max(1024, "must be at most 1,024").nullish();
const flag = z.boolean("must be true or false").nullish();

const requestSchema = z.lazy(() =>
  z.compile(
    z.object(
      {
        model: z.string("must name a model").min(1, "must name a model").max(512, "must be at most 512 bytes"),
        messages: z.custom<unknown[]>(Array.isArray, "must be a list of messages"),
        stream: flag,
        stream_options: z.object({ include_usage: flag }, "must be an object").nullish(),
        max_tokens: limit,
        max_completion_tokens: limit,
        n_predict: limit,
        n: count,
        n_cmpl: count,
      },
      "must be a JSON object",
    ),
  ),
);

export function readRequest(body: Buffer): ReadRequest {
  const json = parseUndecoded(body.toString("latin1"));
  const parsed = requestSchema.safeParse(json);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const subject = issue?.path.length ? `"${issue.path.join(".")}"` : "The request body";
    return { kind: "invalid", problem: json === undefined ? `${subject} is not JSON` : `${subject} ${issue?.message}` };
  }
  const { data } = parsed;
  const hasField = (name: string): boolean => Object.hasOwn(json as object, name);
  const capFields = CAP_FIELDS.filter((field) => typeof data[field] === "number");
  const caps = capFields.map((field) => data[field] ?? 0);
  const wrapped = hasField("tools") || hasField("functions") || hasField("response_format");
  const media = mediaTokens(data.messages);
  return {
    kind: "request",
    request: {
      model: decoded(data.model),
      streamed: data.stream === true,
      reportsUsage: data.stream !== true || data.stream_options?.include_usage === true,
      // No token is shorter than a byte, so the body's size bounds its text in any tokenizer.
      maxInputTokens: body.length + TEMPLATE_TOKENS + (wrapped ? TOOL_TEMPLATE_TOKENS : 0) + (media ?? 0),
      textOnly: media === undefined,
      // Servers disagree on which limit wins, and read zero or less as no limit at all.
      outputCap: caps.length > 0 && Math.min(...caps) > 0 ? Math.max(...caps) : undefined,
      answers: Math.max(data.n ?? 1, data.n_cmpl ?? 1),
      capFields,
      changeableFields: CHANGEABLE_FIELDS.filter(hasField),
    },
  };
}

type Part = { type?: unknown; image_url?: { url?: unknown } } | null;

/** What the parts that are not text add to the body's size, if there are any. An image is charged by its pixels, not by its bytes. */
function mediaTokens(messages: unknown[]): number | undefined {
  let tokens: number | undefined;
  for (const message of messages as ({ content?: unknown } | null)[]) {
    if (!Array.isArray(message?.content)) continue;
    for (const part of message.content as Part[]) {
      if (typeof part?.type !== "string" || part.type === "text" || part.type === "refusal") continue;
      const url = part.type === "image_url" ? part.image_url?.url : undefined;
      tokens = (tokens ?? 0) + MEDIA_PART_TOKENS - (typeof url === "string" ? url.length : 0);
    }
  }
  return tokens;
}
