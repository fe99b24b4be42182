import { expect, test } from "vitest";
import { parsePrompts } from "./parse-prompts.ts";

test("a prompts file may have blank lines, CRLF and other keys, and a fault names its line", () => {
  expect(parsePrompts('\r\n{"prompt": "a", "id": 1}\r\n\r\n').prompts).toEqual([[{ role: "user", content: "a" }]]);
  const both = '{"prompt": "a", "messages": [{"role": "user", "content": "b"}]}';
  for (const bad of ["plain text", '{"prompt": " "}', '{"messages": []}', both]) {
    expect(parsePrompts(`{"prompt": "a"}\n\n${bad}`)).toMatchObject({ kind: "invalid", line: 3 });
  }
});
