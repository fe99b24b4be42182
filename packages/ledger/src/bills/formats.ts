import { BillProblem, quoted } from "./problem.ts";

/** Each list holds the names that a column may have, as `columnName` spells them. */
export interface Format {
  name: string;
  provider?: string;
  /** A column that tells this format from a plain table. */
  mark?: string;
  start: readonly string[];
  cost: readonly string[];
  /** The first of these that a row fills in names its charge. */
  model: readonly string[];
  /** What follows the model's name in its cell. */
  modelSuffix?: RegExp;
  inCents?: true;
  /** The export leaves a cost of zero empty. Elsewhere a model with no cost is a gap, which must not read as zero. */
  blankIsFree?: true;
}

const FORMATS: readonly Format[] = [
  {
    name: "OpenAI cost export",
    provider: "openai",
    start: ["starttime"],
    cost: ["amountvalue"],
    model: ["lineitem"],
    modelSuffix: /,.*/s,
  },
  {
    name: "Anthropic cost report",
    provider: "anthropic",
    start: ["startingat"],
    cost: ["amount"],
    model: ["model", "costtype"],
    inCents: true,
  },
  {
    name: "Anthropic console export",
    provider: "anthropic",
    start: ["usagedateutc"],
    cost: ["costusd"],
    model: ["model", "costtype"],
  },
  {
    name: "OpenRouter activity report",
    provider: "openrouter",
    mark: "modelpermaslug",
    start: ["date"],
    cost: ["usage"],
    model: ["model", "modelpermaslug"],
  },
  {
    name: "OpenRouter activity export",
    provider: "openrouter",
    mark: "modelpermaslug",
    start: ["createdat"],
    cost: ["costtotal"],
    model: ["modelpermaslug"],
    blankIsFree: true,
  },
  { name: "FOCUS export", start: ["chargeperiodstart"], cost: ["billedcost"], model: [] },
  {
    name: "cost table",
    start: ["date", "dateutc", "day", "usagedate", "timestamp", "start", "startdate", "starttime", "periodstart"],
    cost: ["cost", "costusd", "totalcost", "amount", "amountusd", "spend", "usd"],
    model: ["model", "modelname", "modelid"],
  },
];

const END = ["end", "enddate", "endtime", "endingat", "periodend", "chargeperiodend"];
const CURRENCY = ["currency", "currencycode", "amountcurrency", "billingcurrency"];

export const NO_COLUMNS =
  'The file has no date and cost columns that Throttle knows. Export costs, not token usage, or name the columns "date", "model" and "cost", with costs in US dollars';

/** Where a file keeps each field, as positions among its headings. */
export interface Layout {
  format: Format;
  start: number;
  cost: number;
  end: number | undefined;
  currency: number | undefined;
  model: number[];
}

/** Other currencies' signs stay, so that "Cost (€)" is not taken for dollars. */
function columnName(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}\p{Sc}]|\$/gu, "");
}

export function layoutOf(headings: readonly string[]): Layout | undefined {
  const columns = headings.map(columnName);
  const has = (name: string): boolean => columns.includes(name);
  const format = FORMATS.find(({ mark, start, cost }) => (!mark || has(mark)) && start.some(has) && cost.some(has));
  if (!format) return undefined;
  const find = (meaning: string, names: readonly string[]): number | undefined => {
    const found = columns.flatMap((column, index) => (names.includes(column) ? [index] : []));
    if (found.length < 2) return found[0];
    const both = found.slice(0, 2).map((index) => quoted(headings[index] ?? ""));
    throw new BillProblem(`The columns ${both.join(" and ")} could each be the ${meaning}. Remove or rename one`);
  };
  return {
    format,
    start: find("date", format.start) ?? 0,
    cost: find("cost", format.cost) ?? 0,
    end: find("end of the period", END),
    currency: find("currency", CURRENCY),
    model: format.model.flatMap((name) => find("model", [name]) ?? []),
  };
}
