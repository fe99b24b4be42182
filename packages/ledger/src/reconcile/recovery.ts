import type { GroupCommit } from "../holds/group-commit.ts";
import type { Lease } from "../holds/lease.ts";
import type { Spool, Spooled, SpoolFile } from "../holds/spool.ts";

/** What processes that failed have left half-finished. */
export interface Leftovers {
  spooled: SpoolFile[];
  /** Holds whose process is gone. */
  abandoned: Spooled[];
  endLeases: (() => Promise<void>) | undefined;
}

/** Finishes the bookkeeping of other processes, where what they stored says how. */
export class Recovery {
  #unwritten = 0;

  constructor(
    private readonly lease: Lease,
    private readonly spool: Spool | undefined,
    private readonly writer: GroupCommit,
  ) {}

  /** `thorough` searches every request, not only those that a lease points to. */
  async find({ thorough, dryRun }: { thorough: boolean; dryRun: boolean }): Promise<Leftovers> {
    const [spooled = [], owners] = await Promise.all([this.spool?.others(), this.lease.gone()]);
    const endLeases = dryRun ? undefined : await this.lease.mark(owners);
    const found = await Promise.all([
      ...owners.map((owner) => this.lease.callsOf(owner)),
      thorough ? this.lease.unleased() : [],
    ]);
    const told = new Set(spooled.flatMap(({ endings }) => endings.map(({ id }) => id)));
    const abandoned = new Map(found.flat().flatMap((call) => (told.has(call.id) ? [] : [[call.id, call] as const])));
    return { spooled, abandoned: [...abandoned.values()], endLeases };
  }

  /** False if the database would not take it, in which case it is tried again. */
  async finish({ spooled, abandoned, endLeases }: Leftovers): Promise<boolean> {
    if (this.#unwritten > 0) return false;
    const written = (): void => void this.#unwritten--;
    for (const pending of [...spooled.flatMap(({ endings }) => endings), ...abandoned]) {
      this.#unwritten++;
      this.writer.end({
        ...pending,
        corrects: pending.corrects,
        recoverable: true,
        resolve: written,
        reject: undefined,
      });
    }
    if (this.#unwritten > 0) await this.writer.flush();
    if (this.#unwritten > 0) return false;
    for (const file of spooled) if (!file.problem) await file.remove();
    await endLeases?.();
    return true;
  }
}
