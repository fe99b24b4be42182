import { VaultError } from "./vault-error.ts";

export const LONGEST_LEASE_MS = 8 * 3_600_000;
export const LARGEST_VALUE_BYTES = 65_536;
const LONGEST_DURATION_MS = 3_650 * 86_400_000;

const LIKE_A_KEY = /^(sk[-_]|gsk_|hf_|xai-|AIza|AKIA|throttle-lease-).{16,}|(?=[a-z]*\d)[a-z\d]{24}/i;

export const NAME_RULE =
  'must be up to 64 letters, digits, ".", "-" and "_", such as openai-main, and must not look like a key';

/** Names are shown and logged, so a value that was typed in place of one is turned away. */
export function isSecretName(name: string): boolean {
  return /^[A-Za-z0-9][\w.-]{0,63}$/.test(name) && !LIKE_A_KEY.test(name);
}

export function checkName(name: string): void {
  if (!isSecretName(name)) throw new VaultError("invalid", `A secret's name ${NAME_RULE}.`);
}

export function checkValue(value: string): void {
  if (value.trim() === "") throw new VaultError("invalid", "The value is empty, so nothing was stored.");
  if (Buffer.byteLength(value) > LARGEST_VALUE_BYTES) throw new VaultError("invalid", "A value is at most 64 KiB.");
  if (/[\0\ufffd\p{Cs}]/u.test(value))
    throw new VaultError("invalid", "A value is UTF-8 text. Encode a binary one as base64 first.");
}

export function checkText(text: string, subject: string): void {
  if (/^\P{Cc}{1,255}$/u.test(text) && text.trim() !== "") return;
  throw new VaultError("invalid", `${subject} is one line of 1 to 255 characters.`);
}

export function checkDuration(ms: number | null | undefined, subject: string): void {
  if (ms === null || ms === undefined || (Number.isInteger(ms) && ms >= 1_000 && ms <= LONGEST_DURATION_MS)) return;
  throw new VaultError("invalid", `${subject} must be between one second and ten years.`);
}

/** In the largest unit that it is a whole number of. */
export function durationText(ms: number): string {
  const units = [
    ["d", 86_400_000],
    ["h", 3_600_000],
    ["m", 60_000],
  ] as const;
  const [unit, size] = units.find(([, size]) => ms % size === 0) ?? ["s", 1_000];
  return `${ms / size}${unit}`;
}
