import { appendFile, mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { CHECK_FORMAT, type Check, checkSchema } from "./check.ts";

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

  /** Oldest first. */
  async read(): Promise<{ checks: Check[]; damagedLines: number }> {
    const text = await readFile(this.file, "utf8").catch((error: NodeJS.ErrnoException) =>
      error.code === "ENOENT" ? "" : this.#fail("read", error),
    );
    const lines = text.split("\n").filter((line) => line.trim() !== "");
    const checks = lines.flatMap((line) => this.#parse(line) ?? []);
    return { checks, damagedLines: lines.length - checks.length };
  }

  async add(check: Check): Promise<void> {
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      // Starting on a new line keeps this check apart from one that a crash left half written.
      await appendFile(this.file, `\n${JSON.stringify(check)}\n`, { mode: 0o600, flush: true });
    } catch (error) {
      this.#fail("write", error as NodeJS.ErrnoException);
    }
  }

  #parse(line: string): Check | undefined {
    let json: { version?: unknown } | null;
    try {
      json = JSON.parse(line.trim());
    } catch {
      return undefined;
    }
    if (Number(json?.version) > CHECK_FORMAT) {
      throw new HistoryError(
        `${this.file} has check format ${json?.version}, and this Throttle reads up to ${CHECK_FORMAT}. Upgrade Throttle.`,
      );
    }
    return checkSchema.safeParse(json).data;
  }

  #fail(verb: string, { code }: NodeJS.ErrnoException): never {
    throw new HistoryError(
      `Cannot ${verb} ${this.file} (${code}). Name a folder that you can write with --history-dir.`,
    );
  }
}
