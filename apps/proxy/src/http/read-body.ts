import type { IncomingMessage } from "node:http";
import type { Problem } from "@throttle/protocols";

/** A client that is still uploading reads its refusal only if the rest is taken from it for a while. */
const DISCARD_FOR_MS = 5_000;

/** The whole request body, or why it is refused. Undefined means that the caller left first. */
export function readBody(request: IncomingMessage, maxBytes: number): Promise<Buffer | Problem | undefined> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    const refuse = (problem: Problem): void => {
      chunks.length = 0;
      request.off("data", onData).resume();
      setTimeout(() => request.complete || request.destroy(), DISCARD_FOR_MS).unref();
      resolve(problem);
    };
    const onData = (chunk: Buffer): void => {
      bytes += chunk.length;
      if (bytes > maxBytes) refuse(tooLarge(maxBytes));
      else chunks.push(chunk);
    };
    request.on("data", onData);
    request.on("end", () => {
      resolve(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks));
      chunks.length = 0;
    });
    request.on("close", () => resolve(undefined));

    const { "content-length": length, "content-encoding": encoding = "identity" } = request.headers;
    if (Number(length) > maxBytes) refuse(tooLarge(maxBytes));
    else if (encoding.toLowerCase() !== "identity") refuse(COMPRESSED);
  });
}

const COMPRESSED: Problem = {
  status: 415,
  code: "compressed-body",
  message: "Throttle cannot price a compressed request. Send it without Content-Encoding.",
};

function tooLarge(maxBytes: number): Problem {
  const message = `The request body is over the limit of ${maxBytes / 1024 / 1024} MiB. Send less, or raise --max-body-mib.`;
  return { status: 413, code: "body-too-large", message };
}
