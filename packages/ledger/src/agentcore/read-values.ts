import { BillProblem, located } from "../bills/problem.ts";
import { type Bytes, LONGEST_VALUE, readLines, TOO_LONG } from "./read-lines.ts";

/** An export to S3 puts the time before each message, and `aws logs tail` the time and the stream. */
const PREFIX = /^\d{4}-\d\d-\d\dT\S+\s+(?:[^\s{]+\s+)?/;
const QUANTITY = /(hours\.used"\s*:\s*)(-?\d[\d.eE+-]*)/g;
const DAMAGED = "The JSON is damaged or cut short. Save the logs again, as JSON Lines or as the AWS CLI prints them";

/** Undefined if it is not JSON. Quantities stay text, since a float would round them, and this is several times quicker than a lossless parser. */
export function parseExactly(text: string): unknown {
  try {
    return JSON.parse(text.replace(QUANTITY, '$1"$2"'));
  } catch {
    return undefined;
  }
}

/** Gives `take` each JSON value in a file, whether on one line or indented over many, and each other line as text. */
export async function readValues(bytes: Bytes, take: (value: unknown) => void): Promise<void> {
  let number = 0;
  let open: { from: number; closer: string; lines: string[]; length: number } | undefined;
  const close = ({ from, lines }: NonNullable<typeof open>): void =>
    located(`Line ${from}`, () => {
      const value = parseExactly(lines.join("\n"));
      if (value === undefined) throw new BillProblem(DAMAGED);
      take(value);
    });
  for await (const lines of readLines(bytes)) {
    for (const line of lines) {
      number++;
      if (open) {
        open.lines.push(line);
        open.length += line.length + 1;
        if (open.length > LONGEST_VALUE) throw new BillProblem(`Line ${open.from}: ${TOO_LONG}`);
        if (line.trimEnd() !== open.closer) continue;
        close(open);
        open = undefined;
        continue;
      }
      const text = line.trim().replace(PREFIX, "");
      if (text === "") continue;
      const value = /^[[{]/.test(text) ? parseExactly(text) : text;
      if (value !== undefined) located(`Line ${number}`, () => take(value));
      else open = { from: number, closer: text.startsWith("{") ? "}" : "]", lines: [text], length: text.length };
      // A row that breaks off is reported at once, before the rest of a large file is taken for its remainder.
      if (open?.closer === "}" && text.includes("session.id") && !text.endsWith(",")) close(open);
    }
  }
  if (open) close(open);
}
