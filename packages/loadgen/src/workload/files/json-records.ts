import { JSONParser, TokenType } from "@streamparser/json";
import type * as z from "zod";
import { WorkloadError } from "../workload-error.ts";
import { chunksOf, newlineOf, type TextStream } from "./text-stream.ts";

const MAX_DEPTH = 64;
const NOT_JSON = "is not JSON, or is cut short";

export interface RecordFormat<Item> {
  /** The message of a refinement completes "Line 3 ...". */
  schema: z.ZodType<Item>;
  /** Says how a record should look. */
  form: string;
}

/** Where a file's values come from. `place` is that of the one being read. */
interface Values {
  place(): string;
  /** Hands over each value that the chunk completes. */
  write(chunk: string): void;
  end(): void;
}

/** Hands over the elements of one array, or the values of JSON Lines, and reads no further than `maxRecords`. */
export async function readJsonRecords<Item>(
  text: TextStream,
  { schema, form }: RecordFormat<Item>,
  onRecord: (record: Item) => void,
  maxRecords = Infinity,
): Promise<void> {
  let read = 0;
  const fail = (cause: string): void => {
    if (read < maxRecords) throw new WorkloadError(`${values.place()} ${cause}. ${form}`);
  };
  const onValue = (value: unknown): void => {
    if (read === maxRecords) return;
    const result = schema.safeParse(value);
    if (result.success) onRecord(result.data);
    else fail(causeOf(result.error.issues[0]));
    read++;
  };
  const values = text.head.trimStart().startsWith("[")
    ? arrayElements(onValue, fail)
    : lineValues(onValue, fail, newlineOf(text));
  for await (const chunk of chunksOf(text, () => read)) {
    values.write(chunk);
    if (read === maxRecords) return;
  }
  values.end();
}

function causeOf(issue: z.core.$ZodIssue | undefined): string {
  if (issue?.code === "custom") return issue.message;
  if (!issue?.path.length) return "is not an object";
  return `has no valid ${issue.path.join(".")} (${issue.message.replace(/^[^:]*: /, "")})`;
}

/** Several times as fast as the streaming parser, which only an array needs. */
function lineValues(onValue: (value: unknown) => void, fail: (cause: string) => void, newline: string): Values {
  let number = 0;
  let unfinished = "";
  const take = (line: string): void => {
    number++;
    if (line.trim() === "") return;
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch {
      fail(NOT_JSON);
    }
    onValue(value);
  };
  return {
    place: () => `Line ${number}`,
    write(chunk: string): void {
      const lines = chunk.split(newline);
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() ?? "";
      for (const line of lines) take(line);
    },
    end: () => take(unfinished),
  };
}

function arrayElements(onValue: (value: unknown) => void, fail: (cause: string) => void): Values {
  const parser = new JSONParser({ paths: ["$.*"], keepStack: false, separator: "", stringBufferSize: 65_536 });
  let number = 1;
  let depth = 0;
  parser.onToken = ({ token }): void => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (depth > MAX_DEPTH) fail(`is nested over ${MAX_DEPTH} deep`);
  };
  parser.onValue = ({ value }): void => {
    onValue(value);
    number++;
  };
  parser.onError = (error): void => {
    if (error instanceof WorkloadError) throw error;
    fail(NOT_JSON);
  };
  return { place: () => `Record ${number}`, write: (chunk) => parser.write(chunk), end: () => parser.end() };
}
