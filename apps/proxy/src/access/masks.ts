import { Mask } from "@throttle/protocols";

/** Callers bring keys of their own, so what is kept is bounded by their total length. */
const MOST_CHARACTERS = 200_000;

const passedMasks = new Map<string, Mask>();
const sharedMasks = new Map<string, Mask>();
let characters = 0;

/** A credential's forms are worked out at its first call. */
export function maskFor(secrets: readonly string[], shared = false): Mask {
  if (secrets.length === 0) return Mask.NONE;
  const name = secrets.length === 1 ? (secrets[0] ?? "") : secrets.join("\n");
  const masks = shared ? sharedMasks : passedMasks;
  const known = masks.get(name);
  if (known) return known;
  characters += Math.max(name.length, 50);
  if (characters > MOST_CHARACTERS) {
    passedMasks.clear();
    sharedMasks.clear();
    characters = name.length;
  }
  const mask = new Mask(secrets, shared);
  masks.set(name, mask);
  return mask;
}
