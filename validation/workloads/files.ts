import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { Random } from "../support/random.ts";

const ROWS_A_WRITE = 1_000;
const PROSE = 'A line of an answer, with "quotes", a café, code such as `if (a[0]) { b(); }`\nand more words.\n'.repeat(
  40,
);

export interface FileKind {
  name: string;
  flag: string;
  usualRows: number;
  head?: string;
  tail?: string;
  row(index: number, random: Random): string;
}

function conversation(index: number, random: Random): object {
  const conversations = Array.from({ length: 2 + 2 * random.below(6) }, (_, turn) => ({
    from: turn % 2 ? "gpt" : "human",
    value: `${index} ${PROSE.slice(0, 20 + random.below(turn % 2 ? 3_000 : 600))}`,
  }));
  return { id: `${index}`, conversations };
}

export const FILE_KINDS: readonly FileKind[] = [
  {
    name: "Mooncake",
    flag: "--trace",
    usualRows: 25_000,
    row(index, random) {
      const input_length = 1 + random.below(25_000);
      const hash_ids = Array.from({ length: Math.ceil(input_length / 512) }, (_, block) => block && index * 50 + block);
      return `${JSON.stringify({ timestamp: index * 300, input_length, output_length: 1 + random.below(700), hash_ids })}\n`;
    },
  },
  {
    name: "Azure",
    flag: "--trace",
    usualRows: 1_000_000,
    head: "TIMESTAMP,ContextTokens,GeneratedTokens\n",
    row(index, random) {
      const time = new Date(Date.UTC(2024, 4, 12) + index * 23).toISOString().replace("T", " ").slice(0, -1);
      return `${time}123+00:00,${1 + random.below(4_000)},${1 + random.below(400)}\n`;
    },
  },
  {
    name: "BurstGPT",
    flag: "--trace",
    usualRows: 1_000_000,
    head: "Timestamp,Model,Request tokens,Response tokens,Total tokens,Log Type\n",
    row(index, random) {
      const [input, output] = [1 + random.below(2_000), random.below(400)];
      return `${index * 3},ChatGPT,${input},${output},${input + output},API log\n`;
    },
  },
  {
    name: "ShareGPT",
    flag: "--sharegpt",
    usualRows: 10_000,
    head: "[\n",
    tail: "\n]\n",
    row: (index, random) => (index > 0 ? ",\n" : "") + JSON.stringify(conversation(index, random), null, 2),
  },
  {
    name: "Prompts",
    flag: "--prompts",
    usualRows: 10_000,
    row: (index, random) => `${JSON.stringify({ prompt: `${index} ${PROSE.slice(0, random.below(2_000))}` })}\n`,
  },
];

/** Writes made-up rows, the same every time. */
export function writeRows(path: string, { head = "", tail = "", row }: FileKind, rows: number): Promise<void> {
  const random = new Random(1);
  function* pieces(): Generator<string> {
    yield head;
    for (let first = 0; first < rows; first += ROWS_A_WRITE) {
      yield Array.from({ length: Math.min(ROWS_A_WRITE, rows - first) }, (_, at) => row(first + at, random)).join("");
    }
    yield tail;
  }
  return pipeline(pieces, createWriteStream(path));
}
