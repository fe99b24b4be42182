import { parse } from "lossless-json";
import * as z from "zod";
import type { Bill } from "./bill.ts";
import { layoutOf, NO_COLUMNS } from "./formats.ts";
import { BillProblem } from "./problem.ts";
import { Tally } from "./tally.ts";

type Row = Record<string, unknown>;

// A record schema would copy every row.
const rows = z.array(z.custom<Row>((value) => typeof value === "object" && value !== null && !Array.isArray(value)));
const page = z.object({
  data: rows,
  has_more: z.boolean().nullish(),
  next_page: z.unknown().optional(),
});
const pages = z.union([
  page.transform((only) => [only]),
  z.tuple([page], page),
  rows.transform((data): z.infer<typeof page>[] => [{ data }]),
]);
const bucket = z.looseObject({ results: rows });
const money = z.object({ value: z.string().nullish(), currency: z.string().nullish() });

/** Parsed JSON takes about twenty times its length in memory. */
const LONGEST = 64 * 2 ** 20;

function parseExactly(text: string): unknown {
  if (text.length > LONGEST) throw new BillProblem("The JSON is over 64 MiB. Export a shorter period, or use CSV");
  try {
    return parse(text, null, (digits) => digits);
  } catch (error) {
    const [, position] = /at position (\d+)$/.exec(String(error)) ?? [];
    const line = text.slice(0, Number(position ?? 0)).split("\n").length;
    throw new BillProblem(
      `Line ${line}: The JSON is damaged or cut short. Save the whole reply, and put several pages in one array`,
    );
  }
}

/** OpenAI and Anthropic nest a day's charges in a bucket, and OpenAI nests the amount again. */
function flatten(entry: Row, seen: Set<unknown>): Row[] {
  const nested = "results" in entry && bucket.safeParse(entry).data;
  if (!nested) return [entry];
  const { results, ...period } = nested;
  const start = period.start_time ?? period.starting_at;
  if (seen.has(start)) throw new BillProblem("A period is in the file twice. Give each page once");
  seen.add(start);
  if (results.length === 0) return [{ ...period, [period.start_time ? "amount_value" : "amount"]: null }];
  return results.map(({ amount, ...result }) => {
    if (amount === undefined) throw new BillProblem(NO_COLUMNS);
    const parts = typeof amount === "object" && money.safeParse(amount).data;
    return { ...period, ...result, ...(parts ? { amount_value: parts.value, currency: parts.currency } : { amount }) };
  });
}

export function readJson(text: string): Bill {
  const read = pages.safeParse(parseExactly(text)).data;
  if (!read)
    throw new BillProblem('The JSON is not a cost report or a list of rows. Give a list of "date", "model" and "cost"');
  const last = read.at(-1);
  if (last?.has_more ?? last?.next_page)
    throw new BillProblem(
      "The reply has more pages to come. Ask for it with a higher limit, or put all its pages in one JSON array, in order",
    );
  const seen = new Set<unknown>();
  const entries = read.flatMap(({ data }) => data.flatMap((entry) => flatten(entry, seen)));
  const keys = new Set<string>();
  for (const entry of entries) for (const key of Object.keys(entry)) keys.add(key);
  const headings = [...keys];
  const layout = layoutOf(headings);
  if (!layout) throw new BillProblem(NO_COLUMNS);
  const tally = new Tally(layout);
  for (const [index, entry] of entries.entries())
    tally.add(`Entry ${index + 1}`, (column) => {
      const value = entry[headings[column] ?? ""] ?? "";
      return typeof value === "string"
        ? value
        : Array.isArray(value)
          ? "[...]"
          : typeof value === "object"
            ? "{...}"
            : `${value}`;
    });
  return tally.finish();
}
