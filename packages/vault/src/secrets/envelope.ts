import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { VaultError } from "../vault-error.ts";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** What an envelope is bound to. It opens as nothing else. */
export interface Binding {
  name: string;
  scope: string;
  version: number;
}

/** The value under a key of its own, and that key under the master key. Each is `label.bytes` in base64url. */
export interface Envelope {
  sealedKey: string;
  sealedValue: string;
}

type Part = "data key" | "value";

export function seal(masterKey: Buffer, binding: Binding, value: string): Envelope {
  const dataKey = randomBytes(32);
  return {
    sealedKey: close(masterKey, "data key", binding, dataKey),
    sealedValue: close(dataKey, "value", binding, Buffer.from(value)),
  };
}

export function unseal(masterKey: Buffer, binding: Binding, { sealedKey, sealedValue }: Envelope): string {
  return open(open(masterKey, "data key", binding, sealedKey), "value", binding, sealedValue).toString();
}

/** The same data key under another master key. The value is not touched. */
export function rewrap(from: Buffer, to: Buffer, binding: Binding, sealedKey: string): string {
  return close(to, "data key", binding, open(from, "data key", binding, sealedKey));
}

function labelOf(part: Part, { name, scope, version }: Binding): Buffer {
  return Buffer.from(JSON.stringify(["throttle-vault/1", part, name, scope, version]));
}

function close(key: Buffer, part: Part, binding: Binding, plain: Buffer): string {
  const label = labelOf(part, binding);
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce).setAAD(label);
  const bytes = Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
  return `${label.toString("base64url")}.${bytes.toString("base64url")}`;
}

/** The stored label is never trusted. It is there to tell a record that was moved from one that was changed. */
function open(key: Buffer, part: Part, binding: Binding, box: string): Buffer {
  const expected = labelOf(part, binding);
  const pieces = box.split(".").map((piece) => Buffer.from(piece, "base64url"));
  const [label, bytes] = pieces;
  // Decoding skips stray characters and spare bits, so a change there shows only when it is encoded again.
  const wellFormed = pieces.length === 2 && pieces.map((piece) => piece.toString("base64url")).join(".") === box;
  const cure = `Restore the database from a backup, or run: throttle vault delete ${binding.name}, and set it again.`;
  if (label && bytes && wellFormed) {
    const plain = decrypt(key, expected, bytes);
    if (label.equals(expected)) {
      if (plain) return plain;
    } else if (!plain) {
      throw new VaultError(
        "swapped",
        `The ${part} stored for ${binding.name} was sealed for another name, scope or version: records were swapped, or one of those was changed. ${cure}`,
      );
    }
  }
  throw new VaultError(
    "damaged",
    `The sealed ${part} of ${binding.name} is damaged: it is not what was stored. ${cure}`,
  );
}

function decrypt(key: Buffer, label: Buffer, bytes: Buffer): Buffer | undefined {
  if (bytes.length < NONCE_BYTES + TAG_BYTES) return undefined;
  const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
  decipher.setAAD(label).setAuthTag(bytes.subarray(-TAG_BYTES));
  try {
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
  } catch {
    return undefined;
  }
}
