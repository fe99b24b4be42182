import Papa from "papaparse";
import type { Bill } from "./bill.ts";
import { layoutOf, NO_COLUMNS } from "./formats.ts";
import { BillProblem, located } from "./problem.ts";
import { isTotal, Tally } from "./tally.ts";

const HEADER_WITHIN_LINES = 50;

export function readCsv(text: string): Bill {
  let offset = 0;
  for (const [index, line] of text.split("\n", HEADER_WITHIN_LINES).entries()) {
    offset += line.length + 1;
    const { data, meta } = Papa.parse<string[]>(line);
    const headings = data[0] ?? [];
    const layout = located(`Line ${index + 1}`, () => layoutOf(headings));
    if (!layout) continue;

    const tally = new Tally(layout);
    let nextLine = index + 2;
    Papa.parse<string[]>(text.slice(offset), {
      delimiter: meta.delimiter,
      newline: "\n",
      // The fast mode splits the whole text into lines first.
      fastMode: false,
      step({ data: cells, errors }): void {
        const place = `Line ${nextLine}`;
        nextLine += cells.reduce((lines, cell) => lines + (cell.includes("\n") ? cell.split("\n").length - 1 : 0), 1);
        if (errors.length > 0) throw new BillProblem(`${place}: A quotation mark is not closed. Export the file again`);
        const date = cells[layout.start] ?? "";
        const isNote = cells.every((cell, column) => column === 0 || !cell) && !/^\s*[-$\d]/.test(cells[0] ?? "");
        if (isNote || date === headings[layout.start] || (!/\d/.test(date) && cells.some(isTotal))) return;
        if (cells.length <= layout.cost || cells.slice(headings.length).some((cell) => cell.trim()))
          throw new BillProblem(
            `${place}: The row has ${cells.length} cells and the header has ${headings.length}. Fill in the row, and put quotes around a cell that holds the separator`,
          );
        tally.add(place, (column) => cells[column] ?? "");
      },
    });
    return tally.finish();
  }
  throw new BillProblem(NO_COLUMNS);
}
