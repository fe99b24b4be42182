import { WorkloadError } from "../workload-error.ts";

const HEAD_CHARACTERS = 65_536;
const MAX_RECORD_MEBIBYTES = 16;

/** A file that may be too large for one string. */
export interface TextStream {
  /** Enough of its start to tell the format by. */
  head: string;
  rest: AsyncIterable<string>;
}

export async function peek(text: AsyncIterable<string>): Promise<TextStream> {
  const iterator = text[Symbol.asyncIterator]();
  let head = "";
  while (head.length < HEAD_CHARACTERS) {
    const { done, value } = await iterator.next();
    if (done) break;
    head += value;
  }
  return { head, rest: { [Symbol.asyncIterator]: () => iterator } };
}

/** What lines end with. After CRLF, each keeps its CR. */
export function newlineOf({ head }: TextStream): "\n" | "\r" {
  return head.includes("\r") && !head.includes("\n") ? "\r" : "\n";
}

/** The whole text. It gives up when `recordsRead` stands still for too long, as it does after an unclosed quote. */
export async function* chunksOf({ head, rest }: TextStream, recordsRead: () => number): AsyncGenerator<string> {
  let records = 0;
  let characters = 0;
  let unsent = head;
  for await (const chunk of rest) {
    yield unsent;
    unsent = chunk;
    characters = recordsRead() === records ? characters + chunk.length : 0;
    records = recordsRead();
    if (characters > MAX_RECORD_MEBIBYTES * 2 ** 20) {
      throw new WorkloadError(
        `Record ${records + 1} is over the limit of ${MAX_RECORD_MEBIBYTES} MiB. Look for a quote or bracket that is not closed`,
      );
    }
  }
  yield unsent;
}
