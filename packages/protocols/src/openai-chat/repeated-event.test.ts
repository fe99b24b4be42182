import fc from "fast-check";
import { expect, test } from "vitest";
import { ChatReader } from "./read-reply.ts";
import { RepeatedEvent } from "./repeated-event.ts";

const undecoded = (fields) => Buffer.from(JSON.stringify(fields)).toString("latin1");
const said = (delta, finish_reason = null, fields = {}) =>
  undecoded({ choices: [{ delta, finish_reason }], ...fields });
const USAGE = { usage: { prompt_tokens: 3, completion_tokens: 2 } };

const text = fc.oneof(fc.string({ unit: "binary", maxLength: 4 }), fc.constantFrom("a", "bc", "é", '"', "\\", "\n"));
const events = fc.array(
  fc.oneof(
    { weight: 6, arbitrary: text.map((content) => said({ content })) },
    text.map((reasoning) => said({ reasoning })),
    text.map((content) => said({ content, reasoning: "a" })),
    text.map((content) => said({ content, refusal: "a" })),
    text.map((content) => said({ refusal: "a" }, null, { other: { content } })),
    text.map((content) => said({ content }, "stop")),
    text.map((content) => said({ content }, null, USAGE)),
    fc.constantFrom("default", "flex").map((service_tier) => said({ content: "a" }, null, { service_tier })),
    // These start and end as a plain event does.
    fc
      .constantFrom('a"},"finish_reason":"stop"},{"delta":{"content":"b', "a\\", "a\tb")
      .map((raw) => said({ content: "X" }).replace("X", raw)),
    fc.constantFrom(said({}, "stop"), undecoded(USAGE), "[DONE]"),
  ),
  { maxLength: 40, size: "max" },
);

test("a stream reads the same whether or not its events are parsed", () => {
  fc.assert(
    fc.property(events, (stream) => {
      const [quick, parsed] = [new ChatReader(1, true), new ChatReader(1, true)];
      for (const [index, event] of stream.entries()) {
        // With spaces after it, no event is like another.
        expect(quick.event(undefined, event)).toBe(parsed.event(undefined, event + " ".repeat(index)));
        expect(quick.reading).toEqual(parsed.reading);
      }
    }),
  );
});

test("an event that differs only in its text needs no parsing", () => {
  const repeated = new RepeatedEvent();
  repeated.learn(said({ content: "Hi" }), { content: "Hi" }, 2);
  expect(
    [said({ content: " there" }), said({ content: "a" }, "stop")].map((event) => repeated.outputBytesOf(event)),
  ).toEqual([6, 0]);
});
