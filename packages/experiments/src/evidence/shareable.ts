import { createHash } from "node:crypto";

const KEY = /\b(sk|gsk|xai|pk|rk)[-_][\w-]{16}|\bhf_\w{16}|\bAKIA\w{12}|\bAIza[\w-]{16}|\bBearer\s/;

/** Whether text may go into a report, which holds no URL or key. */
export function isShareable(text: string): boolean {
  return !/\w:\/\//.test(text) && !KEY.test(text);
}

/**
 * A server that was given a file or a URL to load names its model by that. Only the last part is kept, with a hash that
 * tells it from a file of the same name in another folder.
 */
export function shareableModel(name: string | null | undefined): string | null {
  if (!name || !/^([/~.]|\w+:[/\\])/.test(name)) return name ?? null;
  const place = name.replace(/[?#].*/s, "").replace(/[/\\]+$/, "");
  const last = place.replace(/^\w+:\/\/[^/]*/, "").replace(/.*[/\\]/s, "");
  return `${last}#${shortHash(place)}`;
}

const SECRET_WORDS = "key|apikey|token|secret|pass|password|passwd|pwd|credentials?|auth|authorization|bearer";
const PLACE_WORDS = "host|hostname|node|server|ip|addr|address|endpoint|url|uri|path|dir|user|username";

/** Whether a setting's name says that its value is a secret. */
export function namesSecret(name: string): boolean {
  return hasWord(name, SECRET_WORDS);
}

function hasWord(name: string, words: string): boolean {
  return new RegExp(`(^|[^a-z])(${words})($|[^a-z])`, "i").test(name.replace(/([a-z])([A-Z])/g, "$1 $2"));
}

const MASK = "[masked]";
const LONGEST_SHOWN = 200;

const PRIVATE = {
  ipv4: /(?<![\d.])\d{1,3}(\.\d{1,3}){3}(?!\d)|\bip(-\d{1,3}){4}/,
  ipv6: /::|([\da-f]{1,4}:){3}/i,
  domain: /[a-z\d]\.(?!(cpp|gguf|bin|pt|onnx|safetensors|json|ya?ml|jinja)\b)[a-z]{2,}(?![\w-])|\blocalhost\b/i,
  port: /[a-z\d]:\d{2,5}(?![\w.:])/i,
  login: /:\S+@/,
  // One slash between two words is how a model is named.
  path: /(^|[^\w.])\.{0,2}\/[^\s/]|~\w*\/|\\|\/\S*\//,
  assignment: new RegExp(`(${SECRET_WORDS})["']?\\s*[=:]|--\\S*(${SECRET_WORDS})\\s`, "i"),
  host: /\b(host|hostname)\s*[=:]/i,
  longToken: /[a-z\d]{24}|(?=[a-z]{0,19}\d)[a-z\d]{20}|[\da-f]{16}|[\da-f]{8}(-[\da-f]{4}){3}/i,
};

/** What may be kept of typed text. If it holds a key, that is a short hash, which still shows that it changed. */
export function withoutSecret(text: string): string {
  const secret = [KEY, PRIVATE.assignment, PRIVATE.login].some((pattern) => pattern.test(text));
  return secret ? `[secret:${shortHash(text)}]` : text;
}

export function withoutSecrets(settings: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, withoutSecret(value)]));
}

function shortHash(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 6);
}

/** A random token changes between digits and cases about every other character, and a name far less often. */
function looksRandom(word: string): boolean {
  const count = (pattern: RegExp): number => word.match(pattern)?.length ?? 0;
  // Sizes such as A22B are common in names, so a change of case counts for more, and each hyphen against.
  const changes = 2 * count(/(?=[a-z][A-Z]|[A-Z]{2}[a-z])/g) + count(/(?=[a-z]\d|\d[a-z])/gi);
  return word.length >= 20 && changes - count(/[-./]/g) > word.length * 0.28;
}

/**
 * Text for a summary that strangers read. All of it is masked if any part looks like an address, a path or a secret,
 * or is one of the `known` ones. `name` is the setting whose value it is.
 */
export function masked(text: string, known: readonly string[], name = ""): string {
  const words = (each: string): string =>
    ` ${each
      .toLowerCase()
      .split(/[^\p{L}\d]+/u)
      .filter(Boolean)
      .join(" ")} `;
  const isPrivate =
    text.length > LONGEST_SHOWN ||
    !isShareable(text) ||
    Object.values(PRIVATE).some((pattern) => pattern.test(text)) ||
    text.split(/\s/).some(looksRandom) ||
    known.some((each) => words(text).includes(words(each))) ||
    hasWord(name, `${SECRET_WORDS}|${PLACE_WORDS}`);
  return isPrivate ? MASK : text;
}
