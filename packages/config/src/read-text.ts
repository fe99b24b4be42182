import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { ConfigError } from "./config-error.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file. Check the path",
  EISDIR: "it is a folder. Name a file",
  EACCES: "permission is denied. Make it readable",
};

/** Reads a file that a person saved, as UTF-8 or as whatever its byte-order mark says. */
export async function readText(path: string, maxMebibytes: number): Promise<string> {
  const maxBytes = maxMebibytes * 1024 * 1024;
  const bytes = await buffer(createReadStream(path, { end: maxBytes })).catch(
    ({ code = "" }: NodeJS.ErrnoException) => {
      throw new ConfigError(`Cannot read ${path}: ${CAUSES[code] ?? `${code}. Check the path`}.`);
    },
  );
  if (bytes.length > maxBytes)
    throw new ConfigError(`${path} is over the limit of ${maxMebibytes} MiB. Use a smaller file.`);
  return legacyHookDecode(bytes, "utf-8");
}
