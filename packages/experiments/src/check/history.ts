import { appendFileSync, closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import type { Check } from "./check.ts";
import { CHECK_FORMAT, endingOf, sameServer } from "./history-keys.ts";
import { linesFromEnd } from "./history-lines.ts";
import { parseCheck } from "./parse-check.ts";

export { type Check, sameServer };

/** Whatever is sought, this many of the latest lines are parsed, so that fresh damage or a newer format is seen. */
const ALWAYS_READ = 20;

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

/** The history cannot be used. The message names the cause and the cure. */
export class HistoryError extends Error {
  override name = "HistoryError";
}

/** Past checks, one JSON line each. The file is only ever appended to, so checks that end together lose nothing. */
export class CheckHistory {
  readonly file: string;

  constructor(private readonly folder: string) {
    this.file = join(folder, "history.jsonl");
  }

  /** Reads from the end, and stops once it has enough. Further back, it parses only lines that may match. */
  find(query: HistoryQuery): FoundChecks {
    const found: FoundChecks = { checks: [], damagedLines: 0 };
    for (const line of this.#lines(textOf(query))) {
      const check = line === undefined ? undefined : this.#parse(line);
      if (check === undefined) found.damagedLines++;
      else if (matches(check, query) && found.checks.push(check) === query.limit) break;
    }
    return found;
  }

  async add(check: Check): Promise<void> {
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      // Starting on a new line keeps this check apart from one that a crash left half written.
      appendFileSync(this.file, `\n${JSON.stringify(check)}\n`, { mode: 0o600, flush: true });
    } catch (error) {
      this.#fail("write", error as NodeJS.ErrnoException);
    }
  }

  *#lines(text: string): Generator<string | undefined> {
    let file: number | undefined;
    try {
      file = openSync(this.file, "r");
      yield* linesFromEnd(file, text, ALWAYS_READ);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") this.#fail("read", error as NodeJS.ErrnoException);
    } finally {
      if (file !== undefined) closeSync(file);
    }
  }

  #parse(line: string): Check | undefined {
    let json: { version?: unknown } | null;
    try {
      json = JSON.parse(line);
    } catch {
      return undefined;
    }
    if (Number(json?.version) > CHECK_FORMAT) {
      throw new HistoryError(
        `${this.file} has check format ${json?.version}, and this Throttle reads up to ${CHECK_FORMAT}. Upgrade Throttle.`,
      );
    }
    return parseCheck(json);
  }

  #fail(verb: string, { code }: NodeJS.ErrnoException): never {
    throw new HistoryError(
      `Cannot ${verb} ${this.file} (${code}). Name a folder that you can write with --history-dir.`,
    );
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
