import type { Headers } from "@throttle/protocols";

export function isCompressed({ "content-encoding": encoding }: Headers): boolean {
  return encoding !== undefined && !/^(identity)?$/i.test(String(encoding));
}

/** An error's body as its reader will see it. Undefined if it is compressed and cannot be opened within `maxBytes`. */
export function readableError(body: Buffer, headers: Headers, maxBytes: number): Buffer | undefined {
  const looksZipped = body[0] === 0x1f && body[1] === 0x8b;
  if (body.length === 0 || !(looksZipped || isCompressed(headers))) return body;
  const encoding = isCompressed(headers) ? String(headers["content-encoding"]).toLowerCase() : "gzip";
  const { brotliDecompressSync, unzipSync } = process.getBuiltinModule("node:zlib");
  const open = encoding === "br" ? brotliDecompressSync : /^((x-)?gzip|deflate)$/.test(encoding) && unzipSync;
  try {
    return open ? readableError(open(body, { maxOutputLength: maxBytes }), {}, maxBytes >> 4) : undefined;
  } catch {
    return undefined;
  }
}
