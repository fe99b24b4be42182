import { createHash, hkdfSync, randomBytes } from "node:crypto";
import type { Query, Transaction } from "@throttle/store";
import { VaultError } from "../vault-error.ts";
import { type KeySource, keysIn, SHORTEST_PASSPHRASE } from "./key-source.ts";

export interface MasterKey {
  /** Tells keys apart, and says nothing of them. */
  id: string;
  wrapping: Buffer;
  /** Only a passphrase's key has one. */
  salt: string | null;
}

/** Which key the vault is sealed with, and which one a rotation has been prepared with. */
export interface MasterRow {
  key_id: string;
  salt: string | null;
  checksum: string;
  next_id: string | null;
}

export const READ_MASTER: Query = { sql: "SELECT * FROM vault_master" };

export function masterKeyOf(bytes: Buffer, salt: string | null): MasterKey {
  const derive = (use: string, length: number): Buffer =>
    Buffer.from(hkdfSync("sha256", bytes, "", `throttle-vault/1 ${use}`, length));
  return { id: derive("id", 12).toString("hex"), wrapping: derive("wrapping", 32), salt };
}

/** The key to start using from a source, if it has any. */
export async function newestKeyIn(source: KeySource): Promise<MasterKey | undefined> {
  const salt = source.kind === "passphrase" ? randomBytes(16).toString("hex") : null;
  if (salt !== null && source.text.length < SHORTEST_PASSPHRASE)
    throw new VaultError(
      "invalid",
      `${source.label} needs at least ${SHORTEST_PASSPHRASE} characters. Several random words are best.`,
    );
  const bytes = (await keysIn(source, salt)).at(-1);
  // A command that makes a key each time it runs would seal the vault with one that nobody has.
  if (source.kind === "command" && !(await keysIn(source, null)).some((again) => bytes?.equals(again)))
    throw new VaultError(
      "invalid",
      `The command in ${source.label} gave another key when it ran again. It must fetch a stored key, not make one.`,
    );
  return bytes && masterKeyOf(bytes, salt);
}

export function writeMaster({ write }: Transaction, { id, salt }: MasterKey): void {
  write({ sql: "DELETE FROM vault_master" });
  write({ sql: "INSERT INTO vault_master VALUES (?, ?, ?, NULL)", parameters: [id, salt, checksumOf(id, salt)] });
}

/** Without this, a damaged row would read as a wrong key, and send its owner looking for another. */
export function checkMaster({ key_id, salt, checksum }: MasterRow): void {
  if (checksum !== checksumOf(key_id, salt)) throw damagedMaster("damaged");
}

export function damagedMaster(how: "damaged" | "missing"): VaultError {
  return new VaultError(
    "damaged",
    `The vault's record of its master key is ${how}. Restore the database from a backup.`,
  );
}

function checksumOf(id: string, salt: string | null): string {
  return createHash("sha256")
    .update(JSON.stringify([id, salt]))
    .digest("hex");
}
