import { Readable } from "node:stream";
import Papa from "papaparse";
import { chunksOf, newlineOf, type TextStream } from "../files/text-stream.ts";
import { WorkloadError } from "../workload-error.ts";
import { instantReader, type ReadTime, readSecondsAsMs, readTokens } from "./csv-cells.ts";
import { Trace, type TracePart } from "./trace.ts";

const HEADER_WITHIN_LINES = 50;

/** The columns are those of the time, the input and the output. */
const FORMATS = [
  { kind: "azure", columns: ["TIMESTAMP", "ContextTokens", "GeneratedTokens"], clock: instantReader },
  { kind: "burstgpt", columns: ["Timestamp", "Request tokens", "Response tokens"], clock: () => readSecondsAsMs },
];

interface Header {
  format: (typeof FORMATS)[number];
  line: number;
  names: string[];
  places: number[];
  delimiter: string;
}

const plain = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");

/** An empty row, a note or a total. */
function isRemark(cells: readonly string[]): boolean {
  return (
    cells.every((cell, at) => at === 0 || cell.trim() === "") ||
    cells.some((cell) => /^(grand|sub)?totals?$/.test(plain(cell)))
  );
}

function findHeader(lines: readonly string[]): Header {
  let nearest: string | undefined;
  for (const [index, line] of lines.entries()) {
    const { data, meta } = Papa.parse<string[]>(line.trimEnd());
    const names = (data[0] ?? []).map(plain);
    for (const format of FORMATS) {
      const places = format.columns.map((column) => names.indexOf(plain(column)));
      const missing = format.columns.filter((_, at) => places[at] === -1);
      if (missing.length === 1) nearest ??= `Line ${index + 1} has no column named ${missing[0]}`;
      if (missing.length > 0) continue;
      const twice = format.columns.find((column, at) => names.lastIndexOf(plain(column)) !== places[at]);
      if (twice) throw new WorkloadError(`Line ${index + 1} has two columns named ${twice}. Remove one`);
      return { format, line: index + 1, names, places, delimiter: meta.delimiter };
    }
  }
  const wanted = FORMATS.map(({ columns }) => columns.join(",")).join(" or ");
  throw new WorkloadError(
    `${nearest ?? (lines.join("").trim() ? "It is not a trace" : "It is empty")}. Give Mooncake's JSON Lines, or an Azure or BurstGPT CSV with the columns ${wanted}`,
  );
}

export async function readCsvTrace(
  text: TextStream,
  { maxRows, ...window }: TracePart,
  readTime: ReadTime,
): Promise<Trace> {
  const newline = newlineOf(text);
  const lines = text.head.split(newline, HEADER_WITHIN_LINES);
  const { format, names, places, delimiter, ...header } = findHeader(lines);
  const [timeAt = 0, inputAt = 0, outputAt = 0] = places;
  const readMs = format.clock(readTime);
  const trace = new Trace(format.kind, window);
  let line = header.line;

  function addRow(cells: readonly string[]): void {
    const cell = (at: number): string => cells[at]?.trim() ?? "";
    if (!/^\d/.test(cell(timeAt)) && (plain(cell(timeAt)) === names[timeAt] || isRemark(cells))) return;
    if (cells.length > names.length && cells.slice(names.length).some((extra) => extra.trim())) {
      throw new WorkloadError(
        `The row has ${cells.length} cells and the header has ${names.length}. Put quotes around a cell that holds the separator`,
      );
    }
    trace.add({
      atMs: readMs(cell(timeAt)),
      inputTokens: readTokens(cell(inputAt)),
      outputTokens: readTokens(cell(outputAt)),
    });
  }

  const head = text.head.slice(lines.slice(0, header.line).join(newline).length + 1);
  const source = Readable.from(
    chunksOf({ ...text, head }, () => line - header.line),
    { highWaterMark: 1 },
  );
  await new Promise((complete, error) => {
    Papa.parse<string[]>(source, {
      delimiter,
      newline,
      complete,
      error,
      chunk({ data }, parser): void {
        try {
          for (const cells of data) {
            if (trace.added === maxRows) break;
            line++;
            addRow(cells);
          }
          if (trace.added === maxRows) parser.abort();
        } catch (problem) {
          throw new WorkloadError(`Line ${line}: ${(problem as Error).message}`);
        }
      },
    });
  }).finally(() => source.destroy());
  return trace;
}
