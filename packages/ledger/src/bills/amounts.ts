import Big from "big.js";
import { BillProblem, quoted } from "./problem.ts";

export type DecimalMark = "." | ",";

/** What a cell is worth under each decimal mark that it can be read with. `1,234` has two readings. */
export type Readings = Partial<Record<DecimalMark, Big>>;

const SPELLINGS = [
  { mark: ".", shape: /^(?:(?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d{1,4})?$/i, group: "," },
  { mark: ",", shape: /^(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?(?:e[+-]?\d{1,4})?$/i, group: "." },
] as const;
const SIGNED = /^(?:\((.*)\)|[-−](.*)|(.*)-|\+?(.*))$/s;
const LONGEST = 80;

export function readAmount(cell: string): Readings {
  const bare = cell.replace(/^'|US\$|USD|\$|[\s'’](?=\d{3}(?!\d))/gi, "").trim();
  const [, bracketed, leading, trailing, plain] = SIGNED.exec(bare) ?? [];
  const digits = (bracketed ?? leading ?? trailing ?? plain ?? "").trim();
  const readings: Readings = {};
  for (const { mark, shape, group } of SPELLINGS) {
    if (digits.length > LONGEST || !shape.test(digits)) continue;
    const amount = new Big(digits.replaceAll(group, "").replace(mark, "."));
    if (amount.e > 11 || amount.e < -LONGEST) continue;
    readings[mark] = plain === undefined ? amount.neg() : amount;
  }
  if (readings["."] || readings[","]) return readings;
  throw new BillProblem(`${quoted(cell)} is not an amount of US dollars. Write it as in 1.50, or -1.50 for a credit`);
}

/** Chooses between the readings of `1,234` or `1.234` by the decimal marks that the file's other amounts show. */
export function settleAmount(cell: string, marks: ReadonlySet<DecimalMark>): Big {
  const { ".": withPoint, ",": withComma } = readAmount(cell);
  const usual = cell.includes(".") ? !marks.has(",") : marks.size === 1;
  const amount = marks.has(",") ? withComma : withPoint;
  if (usual && amount) return amount;
  throw new BillProblem(`${quoted(cell)} could be ${withPoint} or ${withComma}. Write amounts as in 1234.00 or 1.2340`);
}
