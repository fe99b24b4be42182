/** Integers always come back as `bigint`, so money is never rounded on the way. */
export type Value = string | number | bigint | null;
export type Row = Record<string, Value>;

/** SQL with a `?` for each parameter. A list stands in `IN (?)`. */
export interface Query {
  sql: string;
  parameters?: readonly (Value | readonly string[])[];
  /** It may take minutes, so a silent server is not taken for a lost one. */
  slow?: boolean;
}

/** Where an `Insert` goes. Make each once: stores keep what they prepare for it. */
export interface Table {
  name: string;
  columns: Readonly<Record<string, "text" | "integer">>;
  /** What follows `ON CONFLICT`. */
  onConflict?: string;
}

/** Any number of rows, one after another in one flat list, which is the cheapest shape to hand to a database. */
export interface Insert {
  into: Table;
  values: readonly Value[];
}

export type Statement = Query | Insert;

/** Holds the write lock from its first read to its end, so what it read is still true when it commits. */
export interface Transaction {
  /** Runs the queries in one round trip, after any writes queued so far, and gives the rows of each. */
  read<Results extends unknown[][]>(...queries: { [Index in keyof Results]: Query }): Promise<Results>;
  /** Queues a write. It travels with the next read, or with the commit. */
  write(statement: Statement): void;
}

/** The few pieces of SQL that differ between databases. */
export interface Dialect {
  /** The type of text that is compared byte by byte. */
  key: string;
  /** Follows CREATE TABLE, to keep the rows in the primary key itself. */
  clustered: string;
  /** Gives a row if the named table exists. */
  findTable: string;
}

export interface StoreOptions {
  /** Every write fails, and a SQLite file that does not exist reads as empty and is not created. */
  readOnly?: boolean;
}

export interface Store {
  readonly dialect: Dialect;
  /** Where the data is, for messages. It holds no password. */
  readonly location: string;
  query<Result>(query: Query): Promise<Result[]>;
  /** Resolves once the writes are on disk. If `work` throws, none of them is. */
  transaction<Result>(work: (transaction: Transaction) => Result | Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

/** The database cannot be used. The message names the cause and the cure. */
export class StoreError extends Error {
  override name = "StoreError";

  constructor(
    message: string,
    /** A write broke a constraint, so the transaction certainly did not commit. */
    readonly conflict = false,
  ) {
    super(message);
  }
}
