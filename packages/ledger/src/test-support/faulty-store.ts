import { openStore, StoreError } from "@throttle/store";

/** A real store whose transactions can be made to fail before they commit (`write`), or after (`acknowledgement`). */
export function faultyStore(database) {
  const real = openStore(database);
  const store = {
    fault: undefined,
    failures: 0,
    location: real.location,
    dialect: real.dialect,
    query: (query) => real.query(query),
    close: () => real.close(),
    async transaction(work) {
      const { fault } = store;
      const result = fault === "write" ? undefined : await real.transaction(work);
      if (fault === undefined) return result;
      store.failures++;
      throw new StoreError("disk full");
    },
  };
  return store;
}
