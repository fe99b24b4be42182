import { Refusal } from "./refusal.ts";

/** Python writes these as bare words, which are not JSON. 1e999 is read as infinity. */
const PYTHON_WORDS = /\b(NaN|Infinity)(?=\s*[,\]}])/g;
const LINE_END = /\r\n?|\n/;

/** One JSON value, a list of them, or one a line as `vllm bench serve --append-result` writes. */
export function* jsonValues(text: string, cure: string): Generator<unknown> {
  const json = text.replace(PYTHON_WORDS, (word) => (word === "NaN" ? "null" : "1e999"));
  const whole = parsed(json);
  if (!(whole instanceof SyntaxError)) return yield* [whole].flat();
  let byLine = false;
  for (const [index, line] of json.split(LINE_END).entries()) {
    if (line.trim() === "") continue;
    const value = parsed(line);
    if (value instanceof SyntaxError) {
      const number = byLine ? index + 1 : lineOf(whole, json);
      throw new Refusal(`is not JSON${number ? ` at line ${number}` : ""}, or is cut short. ${cure}`);
    }
    byLine = true;
    yield value;
  }
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    return error as SyntaxError;
  }
}

/** Only the place is taken from the message, which may also quote the file. */
function lineOf({ message }: SyntaxError, json: string): number | undefined {
  const position = / JSON at position (\d+)/.exec(message)?.[1];
  return position === undefined ? undefined : json.slice(0, Number(position)).split(LINE_END).length;
}
