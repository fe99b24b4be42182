import fc from "fast-check";
import { expect, test } from "vitest";
import { holdsKey, isKey, maskKeys, newKey } from "./key-text.ts";

test("a key with any one character changed is no key", () => {
  fc.assert(
    fc.property(fc.nat(75), fc.constantFrom(..."0123456789abcdefX_"), (at, character) => {
      const key = newKey();
      expect(isKey(key.slice(0, at) + character + key.slice(at + 1))).toBe(key[at] === character);
    }),
  );
});

test("a key is found and masked inside any text, even cut short", () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), fc.integer({ min: 36, max: 76 }), (before, after, length) => {
      const key = newKey();
      const text = before + key.slice(0, length) + after;
      expect([holdsKey(text), maskKeys(text).includes(key.slice(4, 20))]).toEqual([true, false]);
    }),
  );
});
