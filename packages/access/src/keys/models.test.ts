import fc from "fast-check";
import { expect, test } from "vitest";
import { allowsModel } from "./models.ts";

const textOf = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });

test("a pattern matches as its regular expression would", () => {
  fc.assert(
    fc.property(textOf("ab*"), textOf("ab"), (pattern, model) => {
      expect(allowsModel([pattern], model)).toBe(new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(model));
    }),
    { numRuns: 2_000 },
  );
});

test("a pattern that another allows lets in no model that the other does not", () => {
  fc.assert(
    fc.property(textOf("ab*"), textOf("ab*"), textOf("ab"), (outer, inner, model) => {
      expect(allowsModel([outer], inner) && allowsModel([inner], model) && !allowsModel([outer], model)).toBe(false);
    }),
    { numRuns: 5_000 },
  );
});
