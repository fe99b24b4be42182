import { randomBytes } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rewrap, seal, unseal } from "./envelope.ts";

const KEY = randomBytes(32);
const BINDING = { name: "openai", scope: "team:a", version: 3 };

function faultOf(work) {
  try {
    return work() && "opened";
  } catch (error) {
    return error.kind;
  }
}

test("any text opens as it was sealed, also under a new master key", () => {
  const next = randomBytes(32);
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (value) => {
      const envelope = seal(KEY, BINDING, value);
      const sealedKey = rewrap(KEY, next, BINDING, envelope.sealedKey);
      expect([unseal(KEY, BINDING, envelope), unseal(next, BINDING, { ...envelope, sealedKey })]).toEqual([
        value,
        value,
      ]);
    }),
  );
});

test.each(["sealedKey", "sealedValue"])("every flipped bit and every cut of %s reads as damage", (field) => {
  const envelope = seal(KEY, BINDING, "a value");
  const faults = new Set();
  const tryWith = (text) => faults.add(faultOf(() => unseal(KEY, BINDING, { ...envelope, [field]: text })));
  for (let at = 0; at < envelope[field].length; at++) {
    for (let bit = 0; bit < 8; bit++) {
      const bytes = Buffer.from(envelope[field]);
      bytes[at] ^= 1 << bit;
      tryWith(bytes.toString());
    }
    tryWith(envelope[field].slice(0, at));
  }
  expect([...faults]).toEqual(["damaged"]);
});

test.each([{ name: "other" }, { scope: "team:b" }, { version: 4 }])("it does not open as %j", (change) => {
  expect(faultOf(() => unseal(KEY, { ...BINDING, ...change }, seal(KEY, BINDING, "a value")))).toBe("swapped");
});

test("a moved record does not open when its label is rewritten to fit", () => {
  const target = { ...BINDING, name: "other" };
  const [from, to] = [seal(KEY, BINDING, "a value"), seal(KEY, target, "another")];
  const relabelled = (field) => `${to[field].split(".")[0]}.${from[field].split(".")[1]}`;
  const forged = { sealedKey: relabelled("sealedKey"), sealedValue: relabelled("sealedValue") };
  expect(faultOf(() => unseal(KEY, target, forged))).toBe("damaged");
});
