import { expect, test } from "vitest";
import { completion, DONE, delta, event, OPENING, usageEvent } from "../../../../fixtures/support/mock-server.ts";
import { Tally } from "../engine/tally.ts";
import { newTimings, summariseTimings } from "../engine/timings.ts";
import { TimedReply } from "./timed-reply.ts";

const ROLE = delta({ role: "assistant", content: "" });
const STOP = delta({}, "stop");
const ending = (finish, completion_tokens, details) =>
  delta({}, finish) + usageEvent({ prompt_tokens: 10, completion_tokens, completion_tokens_details: details }) + DONE;

/** `chunks` are by their times of arrival, for a request sent at 0. */
function read(chunks, streamed = true) {
  const reply = new TimedReply(streamed);
  for (const [atMs, text] of Object.entries(chunks)) reply.push(Buffer.from(text), Number(atMs));
  return reply.finish(0, Number(Object.keys(chunks).at(-1)));
}

function timed(chunks, streamed = true) {
  const tally = new Tally(newTimings(), streamed, {});
  tally.end(read(chunks, streamed), undefined);
  const means = Object.entries(summariseTimings(tally.timings)).map(([name, summary]) => [name, summary?.mean]);
  return { ...Object.fromEntries(means), outputTokens: tally.outputTokens };
}

test.each([
  ["text", { content: "Hi" }, "stop"],
  ["a tool call", { tool_calls: [{ function: { name: "f" } }] }, "tool_calls"],
])("the first token is %s, not the role before it (L1)", (_, output, finish) => {
  expect(timed({ 5: ROLE, 200: delta(output), 300: ending(finish, 1) })).toMatchObject({
    ...{ ttftMs: 200, firstAnswerMs: 200, e2eMs: 300, tpotMs: undefined },
  });
});

test("reasoning is the first token, and the first answer comes later (L2)", () => {
  const chunks = { 5: ROLE, 100: delta({ reasoning: "Hm" }), 900: delta({ content: "Hi" }), 901: ending("stop", 2) };
  expect(timed(chunks)).toMatchObject({ ttftMs: 100, firstAnswerMs: 900 });
});

test("a reply that is all reasoning is valid (L3)", () => {
  const thought = delta({ reasoning_content: "Hm" });
  expect(timed({ 5: ROLE, 100: thought, 120: thought, 140: thought, 150: ending("length", 3) })).toMatchObject({
    ...{ ttftMs: 100, tpotMs: 20, firstAnswerMs: undefined },
  });
});

test("tokens are the server's count, not chunks (L4, L5)", () => {
  const four = delta({ content: "a b c d" });
  const chunks = Object.fromEntries(Array.from({ length: 10 }, (_, at) => [100 * (at + 1), four]));
  const { outputTokens, e2eMs, chunkGapMs, tpotMs } = timed({ 5: ROLE, ...chunks, 1000: four + ending("stop", 40) });
  expect([(outputTokens * 1000) / e2eMs, chunkGapMs, tpotMs]).toEqual([40, 100, 900 / 39]);
});

test("reasoning is part of the output, and is counted once (L6)", () => {
  expect(timed({ 5: OPENING, 9: ending("stop", 100, { reasoning_tokens: 60 }) }).outputTokens).toBe(100);
});

test("output that comes all at once has no time per token, and unstreamed it has no first token", () => {
  expect(timed({ 50: OPENING + ending("stop", 20) })).toMatchObject({ ttftMs: 50, tpotMs: undefined });
  expect(timed({ 50: completion() }, false)).toMatchObject({ e2eMs: 50, ttftMs: undefined, outputTokens: 20 });
});

test.each([
  ["no usage (L7)", OPENING + STOP + DONE, "no-usage"],
  ["zero usage", OPENING + STOP + usageEvent({ prompt_tokens: 0, completion_tokens: 0 }) + DONE, "no-usage"],
  ["no output tokens", OPENING + ending("stop", 0), "no-usage"],
  ["no finish reason (L7)", OPENING + usageEvent() + DONE, "cut-short"],
  ["no [DONE]", OPENING + STOP + usageEvent(), "cut-short"],
  ["an error event (L6)", `${OPENING}event: error\n${event({ error: { message: "x" } })}`, "error-in-reply"],
  ["an aborted answer", OPENING + ending("abort", 1), "finish-reason"],
  ["no output", ROLE + ending("stop", 1), "empty"],
  ["no role", delta({ content: "Hi" }) + ending("stop", 1), "no-role"],
  ["broken JSON", `${OPENING}data: {"cho\n\n${ending("stop", 1)}`, "malformed"],
  ["a web page", "<html>Welcome</html>", "malformed"],
])("a 200 with %s is a failure", (_, body, code) => {
  expect(read({ 5: body })).toMatchObject({ kind: "failed", code });
});

test("a stream reads the same wherever its bytes are split (L12)", () => {
  const bytes = Buffer.from(ROLE + delta({ content: "a é" }) + ending("stop", 2));
  const eventEnd = bytes.indexOf("\n\n", bytes.indexOf("é")) + 2;
  for (let at = 1; at < bytes.length; at++) {
    expect(read({ 10: bytes.subarray(0, at), 20: bytes.subarray(at) })).toMatchObject({
      ...{ kind: "valid", outputTokens: 2, firstOutputMs: at < eventEnd ? 20 : 10 },
    });
  }
});
