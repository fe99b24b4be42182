import fc from "fast-check";
import { expect, test } from "vitest";
import { agentWorkload, syntheticWorkload } from "../index.ts";
import { cachedTokens, calls, take, textOf, tokensOf, total } from "../test-support/draws.ts";

test.each([1, 8, 31, 32, 200, 600_000])("a prompt of %i tokens has that many words", (inputTokens) => {
  const [call] = calls(syntheticWorkload({ inputTokens, outputTokens: 1, sharedPrefix: 0.3 }), 1);
  expect([tokensOf(call), textOf(call).length]).toEqual([inputTokens, 4 * inputTokens]);
});

test("a cache serves the shared share of every prompt but a block's first", () => {
  const workload = syntheticWorkload({ inputTokens: 200, outputTokens: 1, sharedPrefix: 0.6 });
  expect(cachedTokens([1, 2].flatMap((salt) => calls(workload, 3, { salt })))).toEqual([0, 120, 120, 0, 120, 120]);
});

test("a spread reaches both ends, and no further", () => {
  const workload = syntheticWorkload({ inputTokens: 100, outputTokens: 10, lengthSpread: 0.5 });
  const sent = calls(workload, 400);
  const range = (lengths) => [Math.min(...lengths), Math.max(...lengths)];
  expect([range(sent.map(tokensOf)), range(sent.map((call) => call.outputTokens))]).toEqual([
    [50, 150],
    [5, 15],
  ]);
  expect(workload.longestOutput).toBe(15);
});

test("a spread moves a block's total by no more than one request's", () => {
  const workload = syntheticWorkload({ inputTokens: 1, outputTokens: 150, lengthSpread: 1 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 200 }), fc.nat(1_000_000), fc.nat(), (size, block, seed) => {
      const lengths = calls(workload, size, { first: block * size, seed }).map((call) => call.outputTokens);
      expect(Math.abs(total(lengths) - 150 * size)).toBeLessThanOrEqual(149 * (size % 2));
      expect(Math.min(...lengths)).toBeGreaterThan(0);
    }),
  );
});

test("an agent resends its history, after a system message that all share", () => {
  const workload = agentWorkload({ turns: 3, systemTokens: 80, inputTokens: 40, outputTokens: 16, thinkMs: 250 });
  const [conversation] = take(workload.conversations, 1);
  expect(conversation.map(({ pauseMs }) => pauseMs)).toEqual([undefined, 250, 250]);
  expect(conversation.map(tokensOf)).toEqual([120, 176, 232]);
  expect(conversation[1].messages().map(({ role }) => role)).toEqual(["system", "user", "assistant", "user"]);
  expect(cachedTokens(calls(workload, 2, { salt: 1 }))).toEqual([0, 120, 176, 80, 120, 176]);
});

test("the digest follows the settings", () => {
  const digests = [{}, { sharedPrefix: 0 }, { sharedPrefix: 0.1 }, { lengthSpread: 0.1 }, { outputTokens: 6 }].map(
    (change) => syntheticWorkload({ inputTokens: 5, outputTokens: 5, ...change }).summary.sha256,
  );
  expect(digests.map((digest) => digests.indexOf(digest))).toEqual([0, 0, 2, 3, 4]);
});
