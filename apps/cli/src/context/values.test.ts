import { expect, test } from "vitest";
import { tokenVolume } from "./values.ts";

test.each([
  ["1", 1],
  ["750,000", 750_000],
  ["750k", 750_000],
  ["4.1M", 4_100_000],
  ["2 B", 2e9],
  ["1000T", 1e15],
])("reads %s as a volume of tokens", (typed, tokens) => {
  expect(tokenVolume.parse(typed)).toBe(tokens);
});

test.each(["", "0", "0M", "-5M", "1.5", "1,5M", "M", "5MB", "1e9", "1000000000000001"])(
  "refuses %j as a volume, and shows how to write one",
  (typed) => {
    expect(tokenVolume.safeParse(typed).error?.issues[0]?.message).toContain("as in 500M");
  },
);
