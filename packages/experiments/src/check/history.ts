import type { Check } from "./check.ts";
import { CHECK_FORMAT, endingOf, sameServer } from "./history-keys.ts";
import { parseCheck } from "./parse-check.ts";
import { RecordLog } from "./record-log.ts";

export { type Check, sameServer };

/** Which checks to find. Every condition must hold. */
export interface HistoryQuery {
  limit: number;
  id?: string;
  endpoint?: string;
  model?: string;
  /** An ISO time. */
  madeBefore?: string;
}

export interface FoundChecks {
  /** Newest first. */
  checks: Check[];
  /** Among the lines that the search looked at. */
  damagedLines: number;
}

/** Past checks. */
export class CheckHistory {
  readonly file: string;
  readonly #log: RecordLog<Check>;

  constructor(folder: string) {
    this.#log = new RecordLog(folder, "history.jsonl", { name: "check", version: CHECK_FORMAT, parse: parseCheck });
    this.file = this.#log.file;
  }

  find(query: HistoryQuery): FoundChecks {
    const { records, damagedLines } = this.#log.find(textOf(query), (check) => matches(check, query), query.limit);
    return { checks: records, damagedLines };
  }

  async add(check: Check): Promise<void> {
    this.#log.add(check);
  }
}

function matches(check: Check, { id, model, endpoint, madeBefore }: HistoryQuery): boolean {
  return (
    (id === undefined || check.id === id) &&
    (model === undefined || check.model === model) &&
    (endpoint === undefined || sameServer(check.endpoint, endpoint)) &&
    (madeBefore === undefined || Date.parse(check.createdAt) < Date.parse(madeBefore))
  );
}

/** Text that the line of every match holds. */
function textOf({ id, endpoint, model }: HistoryQuery): string {
  const value = id ?? (endpoint === undefined ? model : endingOf(endpoint));
  return value === undefined ? "" : JSON.stringify(value).slice(1);
}
