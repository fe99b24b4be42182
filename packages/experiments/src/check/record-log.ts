import { appendFileSync, closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { linesFromEnd } from "./history-lines.ts";

/** Whatever is sought, this many of the latest lines are parsed, so that fresh damage or a newer format is seen. */
const ALWAYS_READ = 20;

export interface Format<Item> {
  name: string;
  version: number;
  /** Undefined for any other shape. */
  parse(json: unknown): Item | undefined;
}

/** The history cannot be used. The message names the cause and the cure. */
export class HistoryError extends Error {
  override name = "HistoryError";
}

/** Records of one JSON line each. The file is only ever appended to, so runs that end together lose nothing. */
export class RecordLog<Item> {
  readonly file: string;

  constructor(
    private readonly folder: string,
    name: string,
    private readonly format: Format<Item>,
  ) {
    this.file = join(folder, name);
  }

  /** Newest first. It reads from the end and stops once it has enough. Further back, it parses only lines with `text`. */
  find(text: string, matches: (record: Item) => boolean, limit: number): { records: Item[]; damagedLines: number } {
    const found = { records: [] as Item[], damagedLines: 0 };
    for (const line of this.#lines(text)) {
      const record = line === undefined ? undefined : this.#parse(line);
      if (record === undefined) found.damagedLines++;
      else if (matches(record) && found.records.push(record) === limit) break;
    }
    return found;
  }

  add(record: Item): void {
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      // Starting on a new line keeps this record apart from one that a crash left half written.
      appendFileSync(this.file, `\n${JSON.stringify(record)}\n`, { mode: 0o600, flush: true });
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

  #parse(line: string): Item | undefined {
    let json: { version?: unknown } | null;
    try {
      json = JSON.parse(line);
    } catch {
      return undefined;
    }
    const { name, version, parse } = this.format;
    if (Number(json?.version) > version) {
      throw new HistoryError(
        `${this.file} has ${name} format ${json?.version}, and this Throttle reads up to ${version}. Upgrade Throttle.`,
      );
    }
    return parse(json);
  }

  #fail(verb: string, { code }: NodeJS.ErrnoException): never {
    throw new HistoryError(
      `Cannot ${verb} ${this.file} (${code}). Name a folder that you can write with --history-dir.`,
    );
  }
}
