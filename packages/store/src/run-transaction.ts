import type { Query, Row, Statement, Transaction } from "./store.ts";

/** One connection, held for a whole transaction. */
export interface Session {
  /** Starts a transaction and takes the write lock. */
  begin: Query;
  /** Runs the statements in one round trip and gives the rows of each. If one fails, the transaction is over. */
  send(statements: Statement[]): Promise<Row[][]>;
}

const COMMIT: Query = { sql: "COMMIT" };
const ROLLBACK: Query = { sql: "ROLLBACK" };

/** Sends as late as it can, so a transaction that only writes takes one round trip. */
export async function runTransaction<Result>(
  session: Session,
  work: (transaction: Transaction) => Result | Promise<Result>,
): Promise<Result> {
  let queued: Statement[] = [session.begin];
  let open = false;
  const flush = async (queries: Query[]): Promise<Row[][]> => {
    const sent = [...queued, ...queries];
    queued = [];
    open = false;
    const results = await session.send(sent);
    open = true;
    return results.slice(-queries.length);
  };
  try {
    const result = await work({
      read: <Results>(...queries: Query[]) => flush(queries) as Promise<Results>,
      write: (statement) => {
        if (!("into" in statement) || statement.values.length > 0) queued.push(statement);
      },
    });
    await flush([COMMIT]);
    return result;
  } catch (error) {
    if (open) await session.send([ROLLBACK]);
    throw error;
  }
}
