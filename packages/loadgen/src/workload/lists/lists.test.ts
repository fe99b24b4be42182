import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { promptList, readPrompts, readShareGpt } from "../index.ts";
import { calls, inPieces, textOf, total } from "../test-support/draws.ts";

const numbered = (count) => Array.from({ length: count }, (_, index) => [{ role: "user", content: `${index}` }]);
const said = (from, tokens, letter = "a") => ({ from, value: letter.repeat(4 * tokens) });
const file = (...conversations) => JSON.stringify(conversations.map((turns) => ({ id: "x", conversations: turns })));
const read = (text, options) => readShareGpt(inPieces(text), options);

test("any stretch as long as the list has each prompt once", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 60 }), fc.nat(1e9), fc.nat(), (count, first, seed) => {
      const sent = calls(promptList(numbered(count), { kind: "prompts" }), count, { first, seed });
      expect(new Set(sent.map(textOf)).size).toBe(count);
    }),
  );
});

test("the seed sets the order, unless prompts are taken in turn", () => {
  const order = (seed, inTurn) =>
    calls(promptList(numbered(10), { kind: "prompts", inTurn }), 10, { seed })
      .map(textOf)
      .join("");
  expect(new Set([1, 1, 2, 3].map((seed) => order(seed))).size).toBe(3);
  expect(order(1, true)).toBe("0123456789");
});

test("the digest is that of the compact message lists, and a measured warm-up is noticed", async () => {
  const prompts = await readPrompts(
    inPieces('{"id": 1, "prompt": "é"}\n{"messages": [{"content": "b", "role": "system"}]}'),
  );
  const compact = '[[{"role":"user","content":"é"}],[{"role":"system","content":"b"}]]';
  expect(promptList(prompts, { kind: "prompts", warmups: [structuredClone(prompts[1])] }).summary).toMatchObject({
    sha256: createHash("sha256").update(compact).digest("hex"),
    warmupsDisjoint: false,
  });
});

test("prompts are the same as lines with any ending or as an array, wherever the file is cut into pieces", async () => {
  const texts = fc.array(fc.string({ unit: "grapheme" }), { minLength: 1 });
  // Past the head, which is read whole.
  const padding = " ".repeat(65_536);
  await fc.assert(
    fc.asyncProperty(texts, fc.constantFrom("\n", "\r\n", "\r"), fc.nat(999), async (endings, newline, size) => {
      const expected = endings.map((ending) => [{ role: "user", content: `a\u2028${ending}` }]);
      const records = expected.map(([{ content }]) => JSON.stringify({ prompt: content, messages: null }));
      for (const text of [`${newline}${padding}${records.join(newline)}`, `[${padding}${records.join(`,${newline}`)}]`])
        expect(await readPrompts(inPieces(text, 16 + size))).toEqual(expected);
    }),
    { numRuns: 30 },
  );
});

test.each([
  ["oops", "is not JSON"],
  ["null", "is not an object"],
  ["{}", "needs exactly one"],
  ['{"prompt": "a", "messages": [{"role": "user", "content": "b"}]}', "needs exactly one"],
  ['{"prompt": " "}', "has no valid prompt (it is blank)"],
  ['{"messages": []}', "has no valid messages"],
  ['{"messages": [{"role": "user", "content": []}]}', "has no valid messages.0.content (expected string"],
])("the prompt %s is refused with its line", async (line, cause) => {
  await expect(readPrompts(inPieces(`{"prompt": "a"}\r\n\r\n${line}`))).rejects.toThrow(`Line 3 ${cause}`);
});

test("ShareGPT gives first questions with their answers' lengths, and skips what cannot be used", async () => {
  const workload = await read(
    file(
      [said("gpt", 9), said(" Human ", 5, "q"), said("bing", 1024), said("human", 5), said("gpt", 5)],
      [],
      [said("human", 5)],
      [said("human", 3), said("gpt", 5)],
      [said("human", 1025), said("gpt", 5)],
      [said("human", 5), said("gpt", 1025)],
      [said("human", 5), { from: "gpt", value: null }],
    ),
  );
  expect(workload).toMatchObject({ summary: { size: 1, settings: { skipped: 6 } }, longestOutput: 1024 });
  expect(calls(workload, 1).map((call) => [textOf(call), call.outputTokens])).toEqual([["q".repeat(20), 1024]]);
});

test("ShareGPT's later turns carry the recorded history, under one tag, until it grows too long", async () => {
  const turns = [said("system", 2), ...[5, 6, 7].flatMap((tokens) => [said("human", 4), said("gpt", tokens)])];
  const sent = async (maxInputTokens) =>
    calls(await read(file(turns), { turns: 9, thinkMs: 30, maxInputTokens }), 1, { salt: 1 });
  const [first, second, third] = await sent(25);
  expect([first, second, third]).toMatchObject([
    { outputTokens: 5, pauseMs: undefined },
    { outputTokens: 6, pauseMs: 30 },
    { outputTokens: 7 },
  ]);
  expect(third.messages().slice(0, 4)).toEqual(second.messages());
  expect(second.messages().map(({ role }) => role)).toEqual(["system", "user", "assistant", "user"]);
  expect(await sent(24)).toHaveLength(2);
});

test("blocks of ShareGPT ask for nearly the same output, though its answers differ a hundredfold", async () => {
  const lengths = Array.from({ length: 1000 }, (_, index) => Math.round(8 * 100 ** (index / 1000)));
  const workload = await read(file(...lengths.map((tokens) => [said("human", 4), said("gpt", tokens)])));
  const blocks = Array.from({ length: 12 }, (_, block) =>
    total(calls(workload, 67, { first: block * 67 }).map((call) => call.outputTokens)),
  );
  expect(Math.max(...blocks) / Math.min(...blocks)).toBeLessThan(1.2);
});

test("an array and JSON Lines are the same workload, with any text", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "grapheme", maxLength: 50 }), async (text) => {
      const value = `A question to start with ${text}`;
      const record = JSON.stringify({ conversations: [{ from: "human", value }, said("gpt", 4)] });
      const [array, lines] = [await read(`[${record},${record}]`), await read(`\r\n${record}\r\n\r\n${record}\r\n`)];
      expect(lines.summary).toEqual(array.summary);
      expect(calls(lines, 2).map(textOf)).toEqual([value, value]);
    }),
    { numRuns: 30 },
  );
});

const GOOD = file([said("human", 4), said("gpt", 4)]).slice(1, -1);

test.each([
  ["", "no conversations"],
  [file([said("human", 1)]), "None of its 1 conversations"],
  [`[${GOOD},`, "Record 2 is not JSON, or is cut short"],
  [`${GOOD}\n{"conversations": [{"from": "hu`, "Line 2 is not JSON, or is cut short"],
  [`${GOOD}\n{"prompt": "Hi"}`, "Line 2 has no valid conversations"],
  ["[".repeat(100), "nested over 64 deep"],
])("a faulty ShareGPT file names its fault (%#)", async (text, problem) => {
  await expect(read(text)).rejects.toThrow(problem);
});

test("what follows the rows that were asked for is not read", async () => {
  for (const text of [`[${GOOD},${GOOD},{}, oops`, `${GOOD}\n${GOOD}\n{}\noops`])
    expect((await read(text, { maxRows: 2 })).summary.size).toBe(2);
});
