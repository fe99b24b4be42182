import { JSONParser, TokenType } from "@streamparser/json";
import type * as z from "zod";
import { WorkloadError } from "../workload-error.ts";
import { chunksOf, type TextStream } from "./text-stream.ts";

const MAX_DEPTH = 64;

/** The elements of one array, or the values of JSON Lines. `form` says how a record should look. */
export async function* jsonRecords<Item>(
  text: TextStream,
  schema: z.ZodType<Item>,
  form: string,
  maxRecords = Infinity,
): AsyncGenerator<Item> {
  const paths = [text.head.trimStart().startsWith("[") ? "$.*" : "$"];
  const parser = new JSONParser({ paths, keepStack: false, separator: "", stringBufferSize: 65_536 });
  const ready: Item[] = [];
  let read = 0;
  let depth = 0;
  const problem = (cause: string): WorkloadError => new WorkloadError(`Record ${read + 1} ${cause}. ${form}`);
  parser.onToken = ({ token }): void => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (depth > MAX_DEPTH) throw problem(`is nested over ${MAX_DEPTH} deep`);
  };
  parser.onValue = ({ value }): void => {
    if (read === maxRecords) return;
    const { data, error } = schema.safeParse(value);
    if (error) throw problem(`has no valid ${error.issues[0]?.path.join(".") || "fields"}`);
    ready.push(data);
    read++;
  };
  parser.onError = (error): void => {
    if (read === maxRecords) return;
    throw error instanceof WorkloadError ? error : problem("is not JSON, or is cut short");
  };
  for await (const chunk of chunksOf(text, () => read)) {
    parser.write(chunk);
    yield* ready.splice(0);
    if (read === maxRecords) return;
  }
  parser.end();
}
