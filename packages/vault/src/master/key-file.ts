import { randomBytes } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { syncFolder, writeDurably, writePrivateFile } from "../files/private-file.ts";
import { VaultError } from "../vault-error.ts";

const FORMAT = 1;
const HEADER = `# Throttle master keys, format ${FORMAT}. Keep a copy apart from the database: without it the secrets are lost.\n`;

/** Anything else is passed over, such as a comment or the half of a line that a power cut left. */
export function parseKeys(text: string): Buffer[] {
  return text.split(/[\n,]/).flatMap((line) => {
    const word = line.trim();
    if (/^[0-9a-f]{64}$/i.test(word)) return [Buffer.from(word, "hex")];
    return /^[\w+/-]{43}=?$/.test(word) ? [Buffer.from(word, "base64")] : [];
  });
}

/** A file that is not there has no keys. */
export async function readKeyFile(path: string): Promise<Buffer[]> {
  try {
    const status = await stat(path);
    if (!status.isFile()) throw new VaultError("no-key", `${path} is not a file, so it cannot hold the master key.`);
    if (process.platform !== "win32" && (status.mode & 0o077) !== 0) {
      throw new VaultError(
        "no-key",
        `The master key in ${path} is open to other users, so it was not used. Run: chmod 600 ${path}. If someone may have read it, rotate it and every secret.`,
      );
    }
    const text = await readFile(path, "utf8");
    const format = Number(/^# Throttle master keys, format (\d+)/.exec(text)?.[1] ?? FORMAT);
    if (format > FORMAT)
      throw new VaultError(
        "no-key",
        `${path} has format ${format}, and this Throttle reads up to ${FORMAT}. Upgrade Throttle.`,
      );
    return parseKeys(text);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw explain(path, error);
  }
}

/** Makes the file. Of processes that race, one does, and all get its key. */
export async function firstKey(path: string): Promise<Buffer> {
  try {
    await writePrivateFile(path, `${HEADER}${randomBytes(32).toString("base64")}\n`, "create");
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall !== "link" || code !== "EEXIST") throw explain(path, error);
    await syncFolder(dirname(path));
  }
  const [key] = await readKeyFile(path);
  if (key) return key;
  throw new VaultError("no-key", `${path} exists and holds no key. Move it away, or name another file.`);
}

/** Keys are only ever added, because a backup or another database may still need an earlier one. */
export async function addKey(path: string): Promise<Buffer> {
  if ((await readKeyFile(path)).length === 0) return firstKey(path);
  const key = randomBytes(32);
  await writeDurably(path, "a", `\n${key.toString("base64")}\n`).catch((error) => {
    throw explain(path, error);
  });
  return key;
}

function explain(path: string, error: unknown): Error {
  if (error instanceof VaultError) return error;
  return new VaultError(
    "no-key",
    `Cannot use the master key's file ${path}: ${(error as NodeJS.ErrnoException).code}. Check who owns it, or name another with THROTTLE_VAULT_KEY_FILE.`,
  );
}
