import type { Caller } from "@throttle/governor";
import type { Headers } from "@throttle/protocols";
import * as z from "zod";

const LARGEST_LIST_BYTES = 16 * 1024 * 1024;

const name = z.string().optional();
const entries = z.array(z.looseObject({ id: name, slug: name, name })).optional();
/** OpenAI's and Anthropic's are in `data`. Google's are in `models`, as are those for Codex. */
const listSchema = z.looseObject({ data: entries, models: entries });

/** Passes a server's list of models to a caller, less those that its key may not use. */
export class ModelListCaller implements Caller {
  #list: { headers: Headers; chunks: Buffer[]; bytes: number } | undefined;

  constructor(
    private readonly caller: Caller,
    private readonly allows: (model: string) => boolean,
  ) {}

  get aborted(): boolean {
    return this.caller.aborted;
  }

  get onLeave(): Caller["onLeave"] {
    return this.caller.onLeave;
  }

  set onLeave(listener: Caller["onLeave"]) {
    this.caller.onLeave = listener;
  }

  start(status: number, headers: Headers): void {
    if (status === 200) this.#list = { headers, chunks: [], bytes: 0 };
    else this.caller.start(status, headers);
  }

  write(chunk: Buffer, resume: () => void): boolean {
    if (this.#list === undefined) return this.caller.write(chunk, resume);
    this.#list.bytes += chunk.length;
    if (this.#list.bytes <= LARGEST_LIST_BYTES) this.#list.chunks.push(chunk);
    return true;
  }

  end(chunk?: Buffer | string): void {
    if (this.#list === undefined) {
      this.caller.end(chunk);
    } else if (this.#list.bytes > LARGEST_LIST_BYTES) {
      this.caller.cut();
    } else {
      const { etag: _, ...headers } = this.#list.headers;
      const body = this.#narrowed(Buffer.concat([...this.#list.chunks, Buffer.from(chunk ?? "")]));
      this.caller.start(200, { ...headers, "content-length": String(body.length) });
      this.caller.end(body);
    }
  }

  cut(): void {
    this.caller.cut();
  }

  /** What is not a list of models passes as it is. */
  #narrowed(body: Buffer): Buffer {
    try {
      const list = listSchema.parse(JSON.parse(body.toString()));
      const allowed = (all: typeof list.data): typeof list.data =>
        all?.filter(({ id, slug, name = "" }) => this.allows((id ?? slug ?? name).replace(/^models\//, "")));
      return Buffer.from(JSON.stringify({ ...list, data: allowed(list.data), models: allowed(list.models) }));
    } catch {
      return body;
    }
  }
}
