import type { Nanos } from "@throttle/pricing";

/** What a provider charged for one model on one UTC day. */
export interface BillLine {
  /** As `2027-01-02`. */
  day: string;
  /** As the bill spells it. A charge that is not for a model, such as web search, goes by its own name or none. */
  model: string | undefined;
  amount: Nanos;
  /** How far rounding in the export's rows can have moved the amount, either way. */
  rounding: Nanos;
}

export interface Bill {
  /** A name for people, such as "OpenAI cost export". */
  format: string;
  /** A lower-case word such as `openai`, when the format shows it. */
  provider: string | undefined;
  fromMs: number;
  /** Exclusive. */
  toMs: number;
  lines: BillLine[];
}

/** Case, spaces and dots are spelling: a console's "Claude Sonnet 4.5" is the API's `claude-sonnet-4-5`. */
export function lineKey(day: string, model: string | undefined): string {
  return `${day} ${model?.toLowerCase().replace(/[\s.]/g, "-") ?? ""}`;
}

export function inOrder<Line>(lines: ReadonlyMap<string, Line>): Line[] {
  return [...lines].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, line]) => line);
}
