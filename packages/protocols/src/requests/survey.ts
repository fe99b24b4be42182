import type { CallSize, ToolAllowance } from "@throttle/pricing";

/** A chat template adds tokens that are not in the request: role markers and often a default system prompt. */
const TEMPLATE_TOKENS = 128;
/** Servers wrap tool definitions and response schemas in instructions of their own. */
const TOOL_TEMPLATE_TOKENS = 768;
/** A second of audio is at most 32 tokens, so this covers any bit rate from 1.5 kbit/s. */
const LEAST_BYTES_AN_AUDIO_TOKEN = 8;
/** What is allowed for a tool that the provider runs, when the request sets no limit, and for each of its results. */
const USES_OF_A_TOOL = 4;
const MOST_USES = 100;
const TOKENS_IN_A_RESULT = 12_000;
export const MOST_FURTHER_RUNS = 16;

/** Bounds a request's input. No token is shorter than a byte, so the body's size bounds its text in any tokenizer. */
export class Survey {
  maxInputTokens: number;
  textOnly = true;
  audioIn = false;
  tools: ToolAllowance | undefined;
  #wrapped = false;

  constructor(
    body: Buffer,
    public cacheWrites: NonNullable<CallSize["cacheWrites"]>,
  ) {
    this.maxInputTokens = body.length + TEMPLATE_TOKENS;
  }

  /** The request has tools or a response schema. */
  wrapped(): void {
    if (!this.#wrapped) this.maxInputTokens += TOOL_TEMPLATE_TOKENS;
    this.#wrapped = true;
  }

  /** An image is charged by its pixels, not by the bytes of its `source`. */
  image(mostTokens: number, source: unknown): void {
    this.textOnly = false;
    this.maxInputTokens += mostTokens - (typeof source === "string" ? source.length : 0);
  }

  /** Audio is charged by its length, which is unbounded if the request does not hold its `source`. */
  audio(source: unknown): void {
    this.audioIn = true;
    if (typeof source === "string") this.image(Math.ceil(source.length / LEAST_BYTES_AN_AUDIO_TOKEN), source);
    else this.unbounded();
  }

  /** A file, a video or a history on the server can fill the context window, however few bytes stand for it. */
  unbounded(): void {
    this.textOnly = false;
    this.maxInputTokens = Infinity;
  }

  cacheMarker(ttl: unknown): void {
    if (this.cacheWrites !== "long") this.cacheWrites = ttl === undefined || ttl === "5m" ? "short" : "long";
  }

  /** A tool that the provider runs. Its results are input, as is the prompt again after each, and `fee` is the count that each use adds to. */
  serverTool(
    fee: Exclude<keyof ToolAllowance, "inputTokens" | "rereads"> | undefined,
    limit: number | undefined,
  ): void {
    const uses = Math.min(limit ?? USES_OF_A_TOOL, MOST_USES);
    this.tools ??= { inputTokens: 0, rereads: 0, webSearches: 0, fileSearches: 0, unpricedTools: 0 };
    this.tools.inputTokens += uses * TOKENS_IN_A_RESULT;
    this.tools.rereads += uses;
    if (fee !== undefined) this.tools[fee] += fee === "unpricedTools" ? 1 : uses;
  }
}
