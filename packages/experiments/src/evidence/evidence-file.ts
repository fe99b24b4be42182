import { randomBytes } from "node:crypto";
import { access, constants, copyFile, link, lstat, mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { dirname, format, parse } from "node:path";

/** A file of evidence cannot be read or written. The message names the cause and the cure. */
export class EvidenceError extends Error {
  override name = "EvidenceError";
}

/** Refuses a path that `saveEvidence` could not use as it is, before anything is spent on filling it. */
export async function checkFree(path: string, flag: string): Promise<void> {
  const found = await lstat(path).catch(({ code }: NodeJS.ErrnoException) => {
    if (code === "ENAMETOOLONG") throw new EvidenceError(`The name that ${flag} gives is too long. Shorten it.`);
  });
  if (found) {
    throw new EvidenceError(`${path} exists, and evidence is never overwritten. Give ${flag} a new name.`);
  }
  await checkWritable(path, flag);
}

/** The same for a name that may be taken. */
export async function checkWritable(path: string, flag: string): Promise<void> {
  await access(`${dirname(path)}/.`, constants.W_OK).catch(({ code }: NodeJS.ErrnoException) => {
    throw new EvidenceError(`Cannot write in ${dirname(path)} (${code}). Make that folder, or give ${flag} another.`);
  });
}

/** A folder that the user named with `flag` may be there already, if it is empty. Any other name moves on to `name-2`. */
export async function makeEvidenceFolder(path: string, flag: string | undefined): Promise<string> {
  for (let copy = 1; ; copy++) {
    const folder = copy === 1 ? path : `${path}-${copy}`;
    try {
      await mkdir(folder, { recursive: flag !== undefined, mode: 0o700 });
      await access(folder, constants.W_OK);
      if ((await readdir(folder)).length === 0) return folder;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EEXIST" && flag === undefined) continue;
      throw new EvidenceError(`Cannot write in ${folder} (${code}). Name another folder with --output-dir.`);
    }
    throw new EvidenceError(`${path} is not empty, and evidence is never overwritten. Give ${flag} a new name.`);
  }
}

/**
 * Writes a file that only its owner can read, whole or not at all. If the name is taken it writes `name-2.json`, and so
 * on, and gives the path that it used.
 */
export async function saveEvidence(path: string, text: string): Promise<string> {
  const { dir, name, ext } = parse(path);
  const draft = format({ dir, base: `.throttle-${randomBytes(6).toString("hex")}.tmp` });
  try {
    await writeFile(draft, text, { mode: 0o600, flag: "wx", flush: true });
    for (let copy = 1; ; copy++) {
      const free = copy === 1 ? path : format({ dir, name: `${name}-${copy}`, ext });
      try {
        // Unlike a rename, a link never replaces what is there. exFAT and many network mounts have no links.
        await link(draft, free).catch(() => copyFile(draft, free, constants.COPYFILE_EXCL));
        return free;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      }
    }
  } catch (error) {
    throw new EvidenceError(
      `Cannot write ${path} (${(error as NodeJS.ErrnoException).code}). Check its disk and folder.`,
    );
  } finally {
    await rm(draft, { force: true }).catch(() => {});
  }
}
