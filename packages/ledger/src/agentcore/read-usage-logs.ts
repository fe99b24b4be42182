import Big from "big.js";
import { BillProblem, located, quoted } from "../bills/problem.ts";
import { timeReader } from "../bills/times.ts";
import type { Bytes } from "./read-lines.ts";
import { parseExactly, readValues } from "./read-values.ts";
import { runtimeIdOf, sessionKey, type UsageLogs } from "./session.ts";

export type UsageLogReading = { kind: "logs"; logs: UsageLogs } | { kind: "invalid"; problem: string };

/** A million rows take about 600 MB to read and bill. */
const MAX_ROWS = 2_000_000;
const MAX_SESSIONS = 200_000;
const MAX_NESTING = 6;

const VCPU = "agent.runtime.vcpu.hours.used";
const MEMORY = "agent.runtime.memory.gb_hours.used";
const DECIMAL = /^\d{1,20}(?:\.\d{1,60})?(?:e[+-]?\d{1,2})?$/i;
const NAME = /^\P{Cc}{1,256}$/u;
const WHOLE_ROWS = "Give the log events whole, as AgentCore wrote them";

type Entry = Record<string, unknown>;

/**
 * Reads AgentCore Runtime's USAGE_LOGS, by session. A file that is not such a log is a result, and a failure to read
 * the bytes is thrown on.
 *
 * @example await readUsageLogs(createReadStream("usage.jsonl.gz"))
 */
export async function readUsageLogs(bytes: Bytes): Promise<UsageLogReading> {
  const reader = new Reader();
  try {
    await readValues(bytes, (value) => reader.take(value, 0));
  } catch (error) {
    if (error instanceof BillProblem) return { kind: "invalid", problem: error.message };
    throw error;
  }
  const { logs, sawList } = reader;
  // A period in which no session ran is an empty list of events.
  if (logs.rows > 0 || (sawList && logs.otherEntries === 0)) return { kind: "logs", logs };
  return { kind: "invalid", problem: `No row has "${VCPU}". Export the runtime's USAGE_LOGS, as JSON` };
}

class Reader {
  readonly logs: UsageLogs = { sessions: new Map(), rows: 0, otherEntries: 0 };
  sawList = false;
  readonly #readTime = timeReader();

  take(value: unknown, depth: number): void {
    if (depth > MAX_NESTING) throw new BillProblem(`The JSON is nested too deeply. ${WHOLE_ROWS}`);
    if (Array.isArray(value)) {
      this.sawList = true;
      for (const [index, each] of value.entries()) located(`Entry ${index + 1}`, () => this.take(each, depth + 1));
    } else if (typeof value === "string") {
      const parsed = value.trimStart().startsWith("{") ? parseExactly(value) : undefined;
      if (parsed !== undefined) this.take(parsed, depth + 1);
      // CloudWatch writes sentences of its own into a log group, and they are passed over. Usage never is.
      else if (/hours\.used/.test(value)) throw new BillProblem(`A usage row is not valid JSON. ${WHOLE_ROWS}`);
      else this.logs.otherEntries++;
    } else {
      const entry = (value ?? {}) as Entry;
      const inner = entry.events ?? entry.logEvents ?? entry.message ?? entry["@message"];
      if (fieldOf(entry, VCPU) !== undefined || fieldOf(entry, MEMORY) !== undefined) this.#add(entry);
      else if (inner !== undefined) this.take(inner, depth + 1);
      else this.logs.otherEntries++;
    }
  }

  #add(row: Entry): void {
    const { logs } = this;
    if (++logs.rows > MAX_ROWS) throw new BillProblem("The file has over 2,000,000 rows. Split it between any two");
    const named = fieldOf(row, "resource_arn") === undefined && fieldOf(row, "resource.id") !== undefined;
    const runtime = runtimeIdOf(textOf(row, named ? "resource.id" : "resource_arn"));
    const session = textOf(row, "session.id");
    const key = sessionKey(runtime, session);
    let log = logs.sessions.get(key);
    if (log === undefined) {
      if (logs.sessions.size === MAX_SESSIONS)
        throw new BillProblem("The file has over 200,000 sessions. Split it between any two rows");
      log = { runtime, session, rows: new Set() };
      logs.sessions.set(key, log);
    }
    log.rows.add([this.#timeOf(row), hoursOf(row, VCPU), hoursOf(row, MEMORY)].join(" "));
  }

  #timeOf(row: Entry): number {
    const written = textOf(row, "event_timestamp");
    if (/^[1-3]\d{12}$/.test(written)) return Number(written);
    const milliseconds = Number((/\d\.(\d+)\D*(?:\d\d:?\d\d)?$/.exec(written)?.[1] ?? "").padEnd(3, "0").slice(0, 3));
    try {
      return this.#readTime(written) + milliseconds;
    } catch {
      throw new BillProblem(`event_timestamp is ${quoted(written)}. Give Unix milliseconds, or an ISO 8601 time`);
    }
  }
}

/** AWS lists the fields flat, and delivers them under `attributes` and `metrics`. */
function fieldOf(row: Entry, name: string): unknown {
  return row[name] ?? (row.attributes as Entry)?.[name] ?? (row.metrics as Entry)?.[name] ?? undefined;
}

function textOf(row: Entry, name: string): string {
  const value = fieldOf(row, name);
  if (value === undefined) throw new BillProblem(`A usage row has no "${name}". ${WHOLE_ROWS}`);
  const text = typeof value === "object" ? "" : String(value).trim();
  if (NAME.test(text)) return text;
  throw new BillProblem(`"${name}" must be one line of 1 to 256 characters. ${WHOLE_ROWS}`);
}

function hoursOf(row: Entry, name: string): string {
  const written = textOf(row, name);
  const hours = DECIMAL.test(written) ? new Big(written) : undefined;
  if (hours && hours.e < 6) return hours.toString();
  throw new BillProblem(`${name} is ${quoted(written)}. Give a number of hours from zero to a million, as in 0.00025`);
}
