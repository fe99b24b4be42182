import type { Readable } from "node:stream";
import type { Problem } from "@throttle/protocols";
import type { BodyBuffers } from "./body-buffers.ts";
import type { Request } from "./server.ts";

/** A client that is still uploading reads its refusal only if the rest is taken from it for a while. */
const DISCARD_FOR_MS = 5_000;

const NOTHING = Buffer.alloc(0);

export function tooLarge(maxBytes: number): Problem {
  const message = `The request body is over the limit of ${maxBytes / 1024 / 1024} MiB. Send less, or raise --max-body-mib.`;
  return { status: 413, code: "body-too-large", message };
}

/** For a request that is refused. Nothing of its body is kept. */
export function discardBody(body: Readable): void {
  const deadline = setTimeout(() => body.destroy(), DISCARD_FOR_MS).unref();
  const done = (): void => clearTimeout(deadline);
  body.once("end", done).once("close", done).resume();
}

/** The whole request body, or why it is refused. Undefined means that the caller left first. */
export function readBody(
  { headers, body: request }: Request,
  maxBytes: number,
  buffers: BodyBuffers,
): Promise<Buffer | Problem | undefined> {
  return new Promise((resolve) => {
    const declared = Number(headers["content-length"] ?? 0);
    let body: Buffer = NOTHING;
    let bytes = 0;
    const refuse = (problem: Problem): void => {
      discardBody(request.off("data", onData));
      resolve(problem);
    };
    // Each piece is copied as it comes, so that it is garbage at once and a large body is in memory only once.
    const onData = (chunk: Buffer): void => {
      const needed = bytes + chunk.length;
      if (needed > maxBytes) {
        refuse(tooLarge(maxBytes));
        return;
      }
      if (bytes === 0 && needed === declared) {
        body = chunk;
      } else {
        if (needed > body.length) {
          const grown = buffers.take(declared || Math.min(maxBytes, needed * 2));
          body.copy(grown, 0, 0, bytes);
          body = grown;
        }
        chunk.copy(body, bytes);
      }
      bytes = needed;
    };
    request.on("data", onData);
    // An HTTP/2 stream also ends when it is reset.
    request.on("end", () =>
      resolve(bytes < declared ? undefined : bytes === body.length ? body : body.subarray(0, bytes)),
    );
    request.on("close", () => resolve(undefined));

    if (declared > maxBytes) refuse(tooLarge(maxBytes));
  });
}
