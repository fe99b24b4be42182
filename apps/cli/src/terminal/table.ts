import { table as drawTable, getBorderCharacters } from "table";

/** Aligned columns with no rules. A heading that starts with `>` marks a column of numbers, set flush right. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[], indent = ""): string {
  const head = headings.length > 0 ? [headings.map((heading) => heading.replace(/^>/, ""))] : [];
  const drawn = drawTable([...head, ...rows.map((row) => row.map((cell) => cell.replace(/\p{Cc}/gu, "?")))], {
    border: getBorderCharacters("void"),
    columnDefault: { paddingLeft: 0, paddingRight: 2 },
    columns: headings.map((heading) => ({ alignment: heading.startsWith(">") ? "right" : "left" })),
    drawHorizontalLine: () => false,
  });
  return drawn
    .trimEnd()
    .split("\n")
    .map((line) => indent + line.trimEnd())
    .join("\n");
}

/** A column that no row fills is left out. */
export function filledTable(headings: readonly string[], rows: readonly string[][]): string {
  const filled = headings.map((_, column) => rows.some((row) => !["", "-"].includes(row[column] ?? "")));
  const kept = (cells: readonly string[]): string[] => cells.filter((_, column) => filled[column]);
  return rows.length === 0 ? "" : table(kept(headings), rows.map(kept), "  ");
}
