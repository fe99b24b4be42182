export const MODEL = "bench-model";
export const STREAM_CHUNKS = 150;
export const CHUNK_GAP_MS = 20;

export const SENTENCE = "The agent opened src/ledger.ts, read the “hold” path and ran the tests again.\n";

/** A conversation of about this many bytes, in turns of at most 2 KB, with quotes, escapes and some non-ASCII text. */
export function turnsOf(bytes: number): string[] {
  const turns = Math.ceil(bytes / 2048);
  return Array(turns).fill(SENTENCE.repeat(Math.round((bytes - 80) / turns / (Buffer.byteLength(SENTENCE) + 2))));
}

export function chatRequest(bytes: number, extra: object = {}): string {
  const messages = turnsOf(bytes).map((content, turn, { length }) => ({
    role: (length - turn) % 2 ? "user" : "assistant",
    content,
  }));
  return JSON.stringify({ ...extra, model: MODEL, max_tokens: 256, messages });
}

const HEAD = { id: "chatcmpl-bench", created: 1_800_000_000, model: MODEL };
export const USAGE = { prompt_tokens: 200, completion_tokens: STREAM_CHUNKS, total_tokens: 200 + STREAM_CHUNKS };

export const WHOLE_REPLY: string = JSON.stringify({
  ...HEAD,
  object: "chat.completion",
  choices: [{ index: 0, message: { role: "assistant", content: SENTENCE.repeat(6) }, finish_reason: "stop" }],
  usage: USAGE,
});

export function streamEvent(fields: object): string {
  return `data: ${JSON.stringify({ ...HEAD, object: "chat.completion.chunk", ...fields })}\n\n`;
}

/** Microseconds on a clock that every process on the machine shares. */
export function sharedClockUs(): number {
  return Number(process.hrtime.bigint() / 1000n);
}
