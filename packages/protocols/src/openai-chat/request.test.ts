import fc from "fast-check";
import { expect, test } from "vitest";
import { capFieldAt, openaiChat } from "../index.ts";

const bytes = (fields) => Buffer.from(JSON.stringify({ model: "m", messages: [], ...fields }));
const readBody = (body) => openaiChat.readRequest(body, { path: "/chat/completions" });
const read = (fields) => readBody(bytes(fields)).request;
const change = (body, changes) =>
  openaiChat.changeRequest(body, readBody(body).request, { askForUsage: false, ...changes }).toString();

test.each([
  [{ max_tokens: 10 }, 10],
  [{ max_completion_tokens: 20, max_tokens: 10 }, 20],
  [{ max_tokens: 10, n_predict: 500 }, 500],
  [{ max_tokens: 10, n_predict: -1 }, undefined],
  [{ max_tokens: 0 }, undefined],
  [{ max_tokens: null }, undefined],
])("the cap of %j is %s", (fields, cap) => {
  expect(read(fields).outputCap).toBe(cap);
});

test("the input bound covers the body's bytes, and far more for a linked image", () => {
  const image = { messages: [{ role: "user", content: [{ type: "image_url", image_url: { url: "x" } }, null] }] };
  expect(read({}).maxInputTokens).toBe(bytes({}).length + 128);
  expect(read(image).maxInputTokens).toBe(bytes(image).length + 50_127);
});

test("a model's name is decoded, whether it is written in UTF-8 or with escapes", () => {
  expect(read({ model: "modèle-模型" }).model).toBe("modèle-模型");
  expect(readBody(Buffer.from('{"model":"mod\\u00e8le","messages":[]}')).request.model).toBe("modèle");
});

test.each([
  ["{", "not JSON"],
  ["[]", "JSON object"],
  ['{"messages":[]}', '"model" must name a model'],
  ['{"model":"m"}', '"messages" must be a list'],
  ['{"model":"m","messages":[],"max_tokens":"9"}', '"max_tokens" must be a whole number'],
  ['{"model":"m","messages":[],"n":0}', '"n" must be at least 1'],
])("%s is refused by name", (body, problem) => {
  expect(readBody(Buffer.from(body))).toEqual({
    kind: "invalid",
    problem: expect.stringContaining(problem),
  });
});

test("a change leaves every other byte, large integers and nested namesakes included", () => {
  const body = (cap) =>
    `{ "model":"é", "seed": 12345678901234567890, "messages":[{"max_tokens":1}], "max_tokens":${cap} }`;
  expect(change(Buffer.from(body(900)), { outputCap: { tokens: 50, field: "either" } })).toBe(
    body(50).replace("50 }", "50}"),
  );
});

test("a cap written twice is lowered in both places", () => {
  const body = Buffer.from('{"max_tokens":900,"model":"m","messages":[],"max_tokens":800}');
  expect(change(body, { outputCap: { tokens: 5, field: "either" } })).toBe(
    '{"max_tokens":5,"model":"m","messages":[],"max_tokens":5}',
  );
});

test.each([
  [{}, "max_completion_tokens", { max_completion_tokens: 50 }],
  [{}, "either", { max_tokens: 50 }],
  [{ max_tokens: 900 }, "max_completion_tokens", { max_tokens: 50 }],
  [{ max_completion_tokens: 900 }, "max_tokens", { max_completion_tokens: 50, max_tokens: 50 }],
  [{ n_predict: 900 }, "either", { n_predict: 50, max_tokens: 50 }],
  [{ max_tokens: 10, n_predict: -1 }, "max_tokens", { max_tokens: 10, n_predict: 50 }],
])("capping %j for a server that reads %s gives %j", (fields, field, expected) => {
  expect(JSON.parse(change(bytes(fields), { outputCap: { tokens: 50, field } }))).toEqual({
    model: "m",
    messages: [],
    ...expected,
  });
});

test("asking for usage keeps any other JSON as it was", () => {
  const options = fc.constantFrom(undefined, null, {}, { include_usage: false, other: 1 });
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: "binary" }), options, (extra, stream_options) => {
      const body = bytes({ before: extra, stream_options, after: extra });
      const expected = { ...JSON.parse(body), stream_options: { ...stream_options, include_usage: true } };
      expect(JSON.parse(change(body, { askForUsage: true }))).toEqual(expected);
    }),
  );
});

test("deep nesting does not overflow the stack", () => {
  const deep = "[".repeat(200_000) + "]".repeat(200_000);
  const body = Buffer.from(`{"model":"m","messages":${deep},"max_tokens":9}`);
  expect(change(body, { outputCap: { tokens: 5, field: "either" } }).endsWith('"max_tokens":5}')).toBe(true);
});

test("the cap's field follows the server", () => {
  const fields = ["api.openai.com", "api.deepseek.com", "api.groq.com"].map(capFieldAt);
  expect(fields).toEqual(["max_completion_tokens", "max_tokens", "either"]);
});

test("an inline image is not counted by its bytes", () => {
  const content = [{ type: "image_url", image_url: { url: `data:image/png;base64,${"A".repeat(700_000)}` } }];
  expect(read({ messages: [{ content }] }).maxInputTokens).toBeLessThan(50_300);
});
