import type { Query, Store, Transaction } from "@throttle/store";

/** For a dry run of code that takes a transaction. It takes no lock, and drops every write. */
export function onlyReading(store: Store): Transaction {
  return {
    read: <Results>(...queries: Query[]) => Promise.all(queries.map((query) => store.query(query))) as Promise<Results>,
    write: () => {},
  };
}
