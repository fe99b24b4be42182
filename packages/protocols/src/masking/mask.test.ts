import fc from "fast-check";
import { expect, test } from "vitest";
import { echoesIn, echoesOf, PLANTED } from "../../../../fixtures/support/echoes.ts";
import { Mask } from "./mask.ts";

test("a key is masked in errors, and in answers only when it cannot be an ordinary word", () => {
  const masked = (key, within) => new Mask([key]).text(`a ${key} b ${key}`, within);
  expect(masked("CANARY123", "error")).toBe("a ********* b *********");
  expect(masked("anything", "answer")).toBe("a anything b anything");
  expect(masked(`sk-${"x".repeat(30)}`, "answer")).not.toContain("sk-");
});

test.each(Object.entries(echoesOf(PLANTED)))(
  "an echo %s is masked, and the JSON around it stays whole",
  (name, echo) => {
    const sent = Buffer.from(`{"said":"é 100% \\"${echo}\\" %41"}`);
    expect(echoesIn(sent, PLANTED)).toContain(name);
    for (const within of ["error", "answer"]) {
      const masked = new Mask([PLANTED]).bytes(sent, within);
      expect([echoesIn(masked, PLANTED), masked.length]).toEqual([[], sent.length]);
      expect(JSON.parse(masked).said).toMatch(/^é 100% ".{0,10}\*{40,}.{0,10}" %41$/);
    }
  },
);

test("any key is masked in any echo, and text without one is left alone", () => {
  const keys = fc.stringMatching(/^[\w+/=.~-]{40,120}$/);
  fc.assert(
    fc.property(keys, fc.string(), (key, text) => {
      const mask = new Mask([key]);
      const innocent = Buffer.from(text);
      expect(mask.bytes(innocent, "error")).toBe(innocent);
      for (const echo of Object.values(echoesOf(key))) expect(mask.text(` ${echo} `, "answer")).toMatch(/\*{40}/);
    }),
    { seed: 7 },
  );
});

test("a name made from a key is known for one, even cut short and in lower case", () => {
  const mask = new Mask([PLANTED]);
  expect(
    [`tier-${PLANTED.slice(0, 20).toLowerCase()}`, ...Object.values(echoesOf(PLANTED))].filter(
      (name) => !mask.isIn(name),
    ),
  ).toEqual([]);
  expect(mask.isIn("claude-sonnet-4-5-20250929")).toBe(false);
});
