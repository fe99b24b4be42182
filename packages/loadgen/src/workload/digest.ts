import { hash } from "node:crypto";

export function digestOf(value: unknown): string {
  return hash("sha256", JSON.stringify(value));
}

/** From 0 up to 1, and always the same for one key. */
export function fractionOf(key: string): number {
  return hash("sha256", key, "buffer").readUInt32BE() / 2 ** 32;
}

/** The multiples of this, taken modulo 1, stay as evenly spread as any can. */
export const GOLDEN_FRACTION: number = (Math.sqrt(5) - 1) / 2;
