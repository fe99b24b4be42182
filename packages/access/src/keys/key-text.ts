import { hash, randomBytes } from "node:crypto";
import { crc32 } from "node:zlib";

// A key is the prefix, 256 random bits and a checksum, in hex so that no header, URL or shell changes it.
export const KEY_PREFIX = "thr_";
const CHECKSUM_LENGTH = 8;
export const KEY_LENGTH: number = KEY_PREFIX.length + 64 + CHECKSUM_LENGTH;

/** Loose enough to take in a key that was cut short or mistyped, which is nearly as secret as the right one. */
const KEY_LIKE = /thr_[0-9A-Za-z]{32,}/;

function checksumOf(body: string): string {
  return crc32(body).toString(16).padStart(CHECKSUM_LENGTH, "0");
}

export function newKey(): string {
  const body = KEY_PREFIX + randomBytes(32).toString("hex");
  return body + checksumOf(body);
}

/** Whether this is exactly a key, with the right checksum. It may still be one that nobody made. */
export function isKey(text: string): boolean {
  return (
    text.length === KEY_LENGTH &&
    text.startsWith(KEY_PREFIX) &&
    text.endsWith(checksumOf(text.slice(0, -CHECKSUM_LENGTH)))
  );
}

/** Whether a key, even a damaged one, is anywhere in the text. Such text must not be sent on. */
export function holdsKey(text: string): boolean {
  return KEY_LIKE.test(text);
}

export function maskKeys(text: string): string {
  return text.replace(new RegExp(KEY_LIKE, "g"), `${KEY_PREFIX}***`);
}

/** A fast hash is enough, since 256 random bits cannot be guessed. */
export function hashOf(key: string): string {
  return hash("sha256", key, "hex");
}

export function idOfHash(hashed: string): string {
  return hashed.slice(0, 16);
}

/** Whoever finds a key can work out its id, and so have it revoked without passing it on. */
export function keyIdOf(key: string): string {
  return idOfHash(hashOf(key));
}
