import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { PendingEnding } from "./batch.ts";
import { checkEnding } from "./check-input.ts";

const FORMAT = 1;
const MONEY = new Set(["amount", "floor", "stillHeld"]);

export type Spooled = Omit<PendingEnding, "corrects"> & { corrects?: PendingEnding["corrects"] };

export interface SpoolFile {
  endings: Spooled[];
  /** Why it cannot be read, in which case it is left where it is. */
  problem?: string;
  remove(): Promise<void>;
}

/**
 * Endings that the database would not take, kept in files so that measured usage outlives this process. Any process may
 * replay them at any time, since settling twice charges once.
 */
export class Spool {
  readonly #saved: string[] = [];
  #count = 0;

  constructor(
    private readonly folder: string,
    private readonly owner: string,
  ) {}

  /** False if the disk would not take them either. */
  async save(pending: readonly Spooled[]): Promise<boolean> {
    if (pending.length === 0) return true;
    const path = join(this.folder, `${this.owner}-${String(this.#count++).padStart(8, "0")}.json`);
    const endings = pending.map(({ id, endedMs, ending, corrects }) => ({ id, endedMs, ending, corrects }));
    const text = JSON.stringify({ version: FORMAT, endings }, (_, value) =>
      typeof value === "bigint" ? String(value) : value,
    );
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeFile(`${path}.part`, text, { mode: 0o600, flush: true });
      await rename(`${path}.part`, path);
      this.#saved.push(path);
      return true;
    } catch {
      await rm(`${path}.part`, { force: true }).catch(() => {});
      return false;
    }
  }

  /** Everything that this process saved is now in the database. */
  clear(): void {
    if (this.#saved.length > 0)
      for (const path of this.#saved.splice(0)) void rm(path, { force: true }).catch(() => {});
  }

  /** What other processes have left. */
  async others(): Promise<SpoolFile[]> {
    const names = await readdir(this.folder).catch((): string[] => []);
    const files: SpoolFile[] = [];
    for (const name of names.filter((name) => name.endsWith(".json") && !name.startsWith(this.owner)).sort()) {
      const path = join(this.folder, name);
      // Its owner may have just removed it.
      const text = await readFile(path, "utf8").catch(() => undefined);
      if (text !== undefined) files.push({ ...parse(text, path), remove: () => rm(path, { force: true }) });
    }
    return files;
  }
}

function parse(text: string, path: string): Pick<SpoolFile, "endings" | "problem"> {
  try {
    const { version, endings } = JSON.parse(text, (key, value) => (MONEY.has(key) ? BigInt(value) : value));
    if (version > FORMAT) {
      return {
        endings: [],
        problem: `${path} holds settlements in format ${version}, and this Throttle reads up to ${FORMAT}. Upgrade Throttle.`,
      };
    }
    for (const { id, ending } of endings) checkEnding(id, ending);
    return { endings };
  } catch {
    return {
      endings: [],
      problem: `${path} should hold settlements, and is damaged. Remove it, and resolve those calls yourself.`,
    };
  }
}
