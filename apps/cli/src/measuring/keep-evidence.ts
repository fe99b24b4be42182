import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { checkFree, checkWritable, saveEvidence } from "@throttle/experiments";
import type { Context } from "../context/context.ts";
import { toJson } from "../terminal/terminal.ts";
import type { Watching } from "./watch.ts";

/** Where --output points, checked before anything is spent. Only the default name may be taken already. */
export async function evidencePath(context: Context, defaultName: string): Promise<string> {
  const path = context.path("output") ?? resolve(defaultName);
  await (context.isGiven("output") ? checkFree(path, "--output") : checkWritable(path, "--output"));
  return path;
}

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
