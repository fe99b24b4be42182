import { createHash, hash } from "node:crypto";

/** With its space, each is one token in the common vocabularies, and four characters, as estimates without one assume. */
export const WORDS: readonly string[] = `
  the and for are but not you all any can had her was one our out day get has him his how man new now old see two way who
  boy did its let put say she too use air arm art ask bad bag bar bed big bit box bus buy car cat cup cut dog dry due app
  web end eye far few fit fly fun gas got hit hot pop job key law van led leg lot low map may men met mix net nor off oil
  own pay per ran raw red cap run tip saw sea set sit six sky son sun tax tea via top try war why win won yes yet act add
  age ago aid kit fan fix gap log`.match(/ \w+/g) as string[];

const WORD_CHARACTERS = 4;
const POOL_WORDS = 2 ** 18;
/** 56 bits, so that no two of a billion passages are likely to start alike. */
const OWN_WORDS = 8;

/** Part of every generated workload's digest. It changes whenever the same settings would give other text. */
export const TEXT_VERSION = 1;

let pool: string | undefined;

/** Copies each word as one number, which is quick enough not to delay the first request. */
function spell(bytes: Uint8Array): string {
  const words = new Uint32Array(new TextEncoder().encode(WORDS.join("")).buffer);
  const text = new Uint32Array(bytes).map((byte) => words[byte % WORDS.length] ?? 0);
  return Buffer.from(text.buffer).toString("latin1");
}

/**
 * Random words that follow from `key`, a shorter passage being the start of a longer one. Only the opening is made
 * afresh, which is enough to miss a prefix cache. The rest is cut from a pool, so length costs next to nothing.
 */
export function passage(key: string, tokens: number): string {
  if (tokens <= 0) return "";
  pool ??= spell(createHash("shake256", { outputLength: POOL_WORDS }).digest());
  const bytes = hash("sha256", key, "buffer");
  let text = "";
  for (let at = 0; at < Math.min(tokens, OWN_WORDS); at++) text += WORDS[bytes.readUInt8(at) % WORDS.length];
  const length = tokens * WORD_CHARACTERS;
  let from = (bytes.readUInt32BE(OWN_WORDS) % POOL_WORDS) * WORD_CHARACTERS;
  for (; text.length < length; from = 0) text += pool.slice(from, from + length - text.length);
  return text;
}

/** Eight tokens. A model that is given only random words soon stops. */
const REQUEST = " Now go on and tell a long story";
const REQUEST_TOKENS = 8;
const SHORTEST_WITH_REQUEST = 32;

/** A passage's key, and its length in tokens. */
export type Part = readonly [key: string, tokens: number];

/** A user's message of exactly `tokens`: as much of `shared` as fits, then words of its own, then a request. */
export function userText(ownKey: string, tokens: number, shared: readonly Part[] = []): string {
  const asks = tokens >= SHORTEST_WITH_REQUEST;
  let left = asks ? tokens - REQUEST_TOKENS : tokens;
  let text = "";
  for (const [key, length] of shared) {
    text += passage(key, Math.min(length, left));
    left -= length;
  }
  return text + passage(ownKey, left) + (asks ? REQUEST : "");
}
