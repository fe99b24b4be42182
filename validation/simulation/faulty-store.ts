import { type Query, type Store, StoreError, type Transaction } from "@throttle/store";

export type Fault = "failed write" | "lost acknowledgement" | "crash before commit" | "crash after commit";

export function lands(fault: Fault | undefined): boolean {
  return fault !== "failed write" && fault !== "crash before commit";
}

/** One process's view of a shared store. */
export class FaultyStore implements Store {
  readonly dialect: Store["dialect"];
  readonly location: string;
  /** What befalls the next transaction. */
  fault: Fault | undefined;
  /** Resolves at a crash. The transaction then never returns, so the process gets no chance to tidy up. */
  readonly died: Promise<void>;
  #die = (): void => {};

  constructor(
    private readonly real: Store,
    private readonly count: (group: "faults" | "commits", name: string) => void,
  ) {
    this.dialect = real.dialect;
    this.location = real.location;
    this.died = new Promise((resolve) => {
      this.#die = resolve;
    });
  }

  query<Result>(query: Query): Promise<Result[]> {
    return this.real.query(query);
  }

  async transaction<Result>(work: (transaction: Transaction) => Result | Promise<Result>): Promise<Result> {
    const { fault } = this;
    const injected = new StoreError(`injected ${fault}`);
    let [reads, inserts] = [false, false];
    try {
      const result = await this.real.transaction(async ({ read, write }) => {
        const result = await work({
          read: <Results extends unknown[][]>(...queries: Parameters<typeof read<Results>>) => {
            reads = true;
            return read<Results>(...queries);
          },
          write: (statement) => {
            inserts ||= "into" in statement;
            write(statement);
          },
        });
        // Failing this late leaves the ledger's memory ahead of the database.
        if (!lands(fault)) throw injected;
        return result;
      });
      if (inserts) this.count("commits", reads ? "after a read" : "from memory");
      if (fault === undefined) return result;
    } catch (error) {
      if ((error as StoreError).conflict) this.count("commits", "in conflict");
      if (error !== injected) throw error;
    }
    this.fault = undefined;
    this.count("faults", String(fault));
    if (!fault?.startsWith("crash")) throw injected;
    this.#die();
    return new Promise(() => {});
  }

  /** The other processes still need the real store. */
  async close(): Promise<void> {}
}
