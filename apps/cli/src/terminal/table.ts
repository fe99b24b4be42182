import stringWidth from "string-width";

/** Aligned columns with no rules. A heading that starts with `>` marks a column of numbers, set flush right. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[], indent = ""): string {
  const head = headings.length > 0 ? [headings.map((heading) => heading.replace(/^>/, ""))] : [];
  const lines = [...head, ...rows].map((row) => row.map(measured));
  const widths = (lines[0] ?? []).map((_, column) =>
    lines.reduce((widest, cells) => Math.max(widest, cells[column]?.width ?? 0), 0),
  );
  const padded = ({ text, width }: Cell, column: number): string => {
    const gap = " ".repeat((widths[column] ?? width) - width);
    return headings[column]?.startsWith(">") ? gap + text : text + gap;
  };
  return lines.map((cells) => indent + cells.map(padded).join("  ").trimEnd()).join("\n");
}

interface Cell {
  text: string;
  width: number;
}

/** Most cells are plain ASCII, which needs none of the Unicode tables that are slow to set up. */
function measured(cell: string): Cell {
  if (/^[ -~]*$/.test(cell)) return { text: cell, width: cell.length };
  const text = cell.replace(/\p{Cc}/gu, "?");
  return { text, width: stringWidth(text) };
}

/** A column that no row fills is left out. */
export function filledTable(headings: readonly string[], rows: readonly string[][]): string {
  const filled = headings.map((_, column) => rows.some((row) => !["", "-"].includes(row[column] ?? "")));
  const kept = (cells: readonly string[]): string[] => cells.filter((_, column) => filled[column]);
  return rows.length === 0 ? "" : table(kept(headings), rows.map(kept), "  ");
}
