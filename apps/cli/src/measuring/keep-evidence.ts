import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { saveEvidence } from "@throttle/experiments";
import { toJson } from "../terminal/terminal.ts";
import type { Watching } from "./watch.ts";

/** Saves what has been paid for. If its folder has gone or filled up since the run began, a temporary one will do. */
export async function keepEvidence(path: string, document: object, { onWarning }: Watching): Promise<string> {
  const text = `${toJson(document)}\n`;
  try {
    return await saveEvidence(path, text);
  } catch (error) {
    const kept = await mkdtemp(join(tmpdir(), "throttle-"))
      .then((folder) => saveEvidence(join(folder, basename(path)), text))
      .catch(() => Promise.reject(error));
    onWarning(`${(error as Error).message} It is in ${kept} instead.`);
    return kept;
  }
}
