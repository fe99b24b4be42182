export type Line =
  | { outcome: "completed" | "failed" | "not-run" | "cut" | "abandoned"; amount: bigint }
  | { outcome: "cut" | "abandoned"; amount?: undefined; floor: bigint; stillHeld: bigint };

export interface Request {
  budget: string;
  also: string[];
  metered: boolean;
  /** Never with `metered`. */
  flatRate: boolean;
  monitored: boolean;
  /** Undefined when the call cannot be priced. */
  demand: { worstCase: bigint | undefined; estimate: bigint } | undefined;
}

export interface Call {
  /** The ledger's name for it. */
  id: string;
  /** The number of the process that asked. */
  owner: number;
  refusal: string | undefined;
  /** Why enforcement would have refused it. */
  waived: string | undefined;
  /** Its lines then say what it was worth, and it costs nothing. */
  flatRate: boolean;
  hold: bigint;
  estimate: bigint;
  lines: Line[];
}

export type Resolution = { as: "cost"; amount: bigint } | { as: "not-run" } | { as: "hold" };

const guesses = new WeakSet<Line>();

function guess(line: Line): Line {
  guesses.add(line);
  return line;
}

export function isOpen({ refusal, lines }: Call): boolean {
  return refusal === undefined && lines.length === 0;
}

export function isUnknown({ lines }: Call): boolean {
  return lines.length > 0 && lines.at(-1)?.amount === undefined;
}

/** A known cost is final, unless an operator guessed it. An unknown one gives way to a known one, and an abandonment to the caller's own word. */
export function end(call: Call, line: Line): void {
  const better = line.amount !== undefined || call.lines.at(-1)?.outcome === "abandoned";
  if (
    isOpen(call) ||
    (isUnknown(call) && better) ||
    (guesses.has(call.lines.at(-1) ?? line) && line.amount !== undefined)
  )
    call.lines.push(line);
}

/** The line that an operator's word would add after `last`. */
export function resolved(last: Line, resolution: Resolution, flatRate: boolean): Line | undefined {
  if (resolution.as === "hold") {
    const held = last.amount === undefined && !flatRate ? last.stillHeld : 0n;
    return held > 0n ? guess({ outcome: last.outcome, amount: held }) : undefined;
  }
  const amount = resolution.as === "cost" ? resolution.amount : 0n;
  if (amount === last.amount) return undefined;
  const released: Line = { outcome: "not-run", amount };
  if (resolution.as === "not-run") return last.amount === undefined && !flatRate ? guess(released) : released;
  return { outcome: last.outcome === "not-run" ? "failed" : last.outcome, amount };
}
