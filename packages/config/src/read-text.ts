import { createReadStream } from "node:fs";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { ConfigError } from "./config-error.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file. Check the path",
  EISDIR: "it is a folder. Name a file",
  EACCES: "permission is denied. Make it readable",
};

/** Reads a file that a person saved, as UTF-8 or as whatever its byte-order mark says. */
export async function readText(path: string, maxMebibytes: number): Promise<string> {
  let text = "";
  for await (const chunk of streamText(path, maxMebibytes)) text += chunk;
  return text;
}

/** The same, a piece at a time. */
export async function* streamText(path: string, maxMebibytes: number): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let bytesRead = 0;
  try {
    for await (const bytes of createReadStream(path) as AsyncIterable<Buffer>) {
      bytesRead += bytes.length;
      if (bytesRead > maxMebibytes * 1024 * 1024)
        throw new ConfigError(`${path} is over the limit of ${maxMebibytes} MiB. Use a smaller file.`);
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
      yield decoder.decode(bytes, { stream: true });
    }
  } catch (error) {
    if (error instanceof ConfigError) throw error;
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new ConfigError(`Cannot read ${path}: ${CAUSES[code] ?? `${code}. Check the path`}.`);
  }
  yield decoder?.decode() ?? "";
}
