import { randomBytes } from "node:crypto";
import { link, mkdir, open, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

/**
 * Puts a whole file in place, for its owner alone and on disk. A reader sees the old file or the new, never a part.
 * With `create`, a file that is there already is left, and the error is EEXIST.
 */
export async function writePrivateFile(path: string, text: string, how: "create" | "replace"): Promise<void> {
  const folder = dirname(path);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const draft = join(folder, `.${basename(path)}.${randomBytes(6).toString("hex")}`);
  try {
    await writeDurably(draft, "wx", text);
    await (how === "create" ? link : rename)(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  await syncFolder(folder);
}

export async function writeDurably(path: string, flags: "wx" | "a", text: string): Promise<void> {
  const file = await open(path, flags, 0o600);
  try {
    await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** A new name is not on disk until its folder is. Windows has no way to ask for that. */
export async function syncFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path, "r");
  await folder.sync().finally(() => folder.close());
}
