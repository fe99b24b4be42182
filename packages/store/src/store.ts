/** Integers always come back as `bigint`, so money is never rounded on the way. */
export type Value = string | number | bigint | null;
export type Row = Record<string, Value>;

/** One SQL statement, run once for each list of parameters. */
export interface Statement {
  sql: string;
  runs: Value[][];
}

/** Holds the write lock from its first read to its end, so what it read is still true when it commits. */
export interface Transaction {
  /** Runs the statements in one round trip, after any writes queued so far, and gives the rows of each. */
  read<Results extends unknown[][]>(...statements: { [Index in keyof Results]: Statement }): Promise<Results>;
  /** Queues a write. It travels with the next read, or with the commit. */
  write(statement: Statement): void;
}

export interface Store {
  /** Where the data is, for messages. */
  readonly location: string;
  query<Result>(sql: string, parameters?: Value[]): Promise<Result[]>;
  /** Resolves once the writes are on disk. If `work` throws, none of them is. */
  transaction<Result>(work: (transaction: Transaction) => Result | Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** The database cannot be used. The message names the cause and the cure. */
export class StoreError extends Error {
  override name = "StoreError";
}
