import { promisify } from "node:util";
import { brotliDecompress, unzip } from "node:zlib";
import type { Problem } from "@throttle/protocols";
import { tooLarge } from "./read-body.ts";

type Decoder = (body: Buffer, options: { maxOutputLength: number }) => Promise<Buffer>;

/** Node has no Zstandard before version 22. */
const unzstd: Decoder = async (body, { maxOutputLength }) => {
  const { Decompress } = await import("fzstd");
  const pieces: Uint8Array[] = [];
  let bytes = 0;
  new Decompress((piece) => {
    bytes += piece.length;
    if (bytes > maxOutputLength) throw Object.assign(new RangeError(), { code: "ERR_BUFFER_TOO_LARGE" });
    pieces.push(piece);
  }).push(body, true);
  return Buffer.concat(pieces);
};

const DECODERS = new Map<string, Decoder>([
  ["gzip", promisify(unzip)],
  ["deflate", promisify(unzip)],
  ["br", promisify(brotliDecompress)],
  ["zstd", unzstd],
]);

/** A request has to be read to be priced, so it goes on uncompressed. */
export async function decompress(body: Buffer, encoding: string, maxBytes: number): Promise<Buffer | Problem> {
  const refused = (status: number, message: string): Problem => ({ status, code: "compressed-body", message });
  const decode = DECODERS.get(encoding.toLowerCase());
  if (decode === undefined)
    return refused(415, "Throttle cannot read that Content-Encoding. Use gzip, deflate, br, zstd or none.");
  try {
    return await decode(body, { maxOutputLength: maxBytes });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") return tooLarge(maxBytes);
    return refused(400, `The request body is not valid ${encoding}. Correct it, or send it without Content-Encoding.`);
  }
}
