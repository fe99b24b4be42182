import fc from "fast-check";
import { expect, test } from "vitest";
import {
  completion,
  DONE,
  delta,
  event,
  OPENING,
  USAGE,
  usageEvent,
} from "../../../../fixtures/support/mock-server.ts";
import { openaiChat } from "../index.ts";

function meter(pieces, options = {}) {
  const reader = openaiChat.meter({ request: { answers: options.answers ?? 1 }, streamed: true, ...options });
  const passed = Buffer.concat([...pieces.map((piece) => reader.push(Buffer.from(piece))), reader.finish()]);
  return { ...reader.reading, passed: passed.toString() };
}

const usageOf = (usage) => meter([completion(usage)], { streamed: false }).usage;
const BODY = `: ping\n\n${OPENING}${delta({ content: "a é 模" })}${delta({}, "stop")}`;

test.each(["\n", "\r\n", "\r"])("a stream with %j line ends reads the same however it is cut up", (ending) => {
  const withEndings = (text) => text.replaceAll("\n", ending);
  const whole = Buffer.from(withEndings(BODY + usageEvent() + DONE));
  const cuts = Array.from(whole.keys(), (at) => [whole.subarray(0, at), whole.subarray(at)]);
  for (const pieces of [...cuts, Array.from(whole, (byte) => [byte])]) {
    const expected = { usageIsFinal: true, ended: true, malformed: false, usage: { inputUncached: 100, output: 20 } };
    expect(meter(pieces)).toMatchObject({ ...expected, passed: whole.toString() });
    const hidden = meter(pieces, { hideUsage: true });
    expect(hidden).toMatchObject(expected);
    expect(hidden.passed.split(/[\r\n]+/)).toEqual((BODY + DONE).split(/\n+/));
  }
});

test("a stream that is cut before its usage is whole has no final usage", () => {
  const whole = BODY + usageEvent().trimEnd();
  for (let length = 0; length < whole.length; length++)
    expect(meter([whole.slice(0, length)]).usageIsFinal).toBe(false);
  expect(meter([whole]).usageIsFinal).toBe(true);
});

test("running totals replace each other, and are not final until the answer is", () => {
  const running = (tokens, finish_reason) =>
    event({
      choices: [{ delta: { content: "x" }, finish_reason }],
      usage: { prompt_tokens: 5, completion_tokens: tokens },
    });
  expect(meter([running(1), running(1), running(3)])).toMatchObject({ usage: { output: 3 }, usageIsFinal: false });
  expect(meter([running(1), running(4, "stop")], { answers: 2 }).usageIsFinal).toBe(false);
  expect(meter([running(1), running(4, "stop")])).toMatchObject({ usage: { output: 4 }, usageIsFinal: true });
  expect(meter([running(1), delta({ content: "more" }, "stop"), DONE]).usageIsFinal).toBe(false);
});

test("usage that shares an event with a choice is never hidden", () => {
  const last = event({ choices: [{ delta: {}, finish_reason: "stop" }], usage: USAGE });
  expect(meter([OPENING, last], { hideUsage: true }).passed).toBe(OPENING + last);
});

test("a keep-alive passes at once, with or without a blank line", () => {
  const reader = openaiChat.meter({ request: { answers: 1 }, streamed: true, hideUsage: true });
  expect([": a\n", ": b\n\n"].map((ping) => reader.push(Buffer.from(ping)).toString())).toEqual([": a\n", ": b\n\n"]);
});

test("reasoning and tool calls are output, and a role is not", () => {
  const calls = { tool_calls: [{ function: { name: "f", arguments: "{}" } }] };
  const deltas = [
    { role: "assistant", content: null, tool_calls: [] },
    { reasoning: "ab" },
    { reasoning_content: "ab" },
    calls,
  ];
  expect(deltas.map((fields) => meter([delta(fields)]).outputBytes)).toEqual([0, 2, 2, 3]);
});

test("an error after status 200 is noticed", () => {
  expect(meter([OPENING, "event: error\ndata: {}\n\n"]).failed).toBe(true);
  expect(meter([OPENING, event({ error: { message: "x" } })]).failed).toBe(true);
});

test("cached tokens come out of the prompt, and tokens that only the total shows are output", () => {
  const prompt_tokens_details = { cached_tokens: 60, cache_write_tokens: 30 };
  expect(usageOf({ ...USAGE, prompt_tokens_details, total_tokens: 150 })).toEqual({
    inputUncached: 10,
    cacheRead: 60,
    cacheWrite5m: 30,
    cacheWrite1h: 0,
    output: 50,
    reasoning: 30,
  });
});

test.each([
  { prompt_tokens: 0, completion_tokens: 0 },
  { prompt_tokens: 5, completion_tokens: 0 },
  { prompt_tokens: -1, completion_tokens: 5 },
  { prompt_tokens: 1.5, completion_tokens: 5 },
  { prompt_tokens: "5", completion_tokens: 5 },
  { prompt_tokens: 5 },
  { ...USAGE, prompt_tokens_details: { cached_tokens: 101 } },
])("%j is not believed", (usage) => {
  expect(usageOf(usage)).toBeUndefined();
});

test("any bytes pass unchanged, and any JSON is read without a crash", () => {
  const field = fc.jsonValue();
  const choice = fc.record({
    delta: fc.oneof(field, fc.record({ tool_calls: field, function_call: field, content: field })),
  });
  const json = fc.record({ choices: fc.oneof(field, fc.array(choice)), usage: field, model: field }).map(event);
  fc.assert(
    fc.property(fc.array(fc.oneof(json, fc.string(), fc.constantFrom("\n", "\r", "data:", ":", DONE))), (pieces) => {
      expect(meter(pieces).passed).toBe(pieces.join(""));
    }),
  );
});

test("an endless event is passed on rather than kept", () => {
  const reader = openaiChat.meter({ request: { answers: 1 }, streamed: true, hideUsage: false });
  const passed = Array.from({ length: 17 }, () => reader.push(Buffer.alloc(1024 * 1024, "x")).length);
  expect([passed.at(-1), reader.reading.malformed]).toEqual([17 * 1024 * 1024, true]);
});

test("content that comes as a list of parts is output too", () => {
  expect(meter([delta({ content: [{ type: "text", text: "x".repeat(500) }] })]).outputBytes).toBeGreaterThan(500);
});
