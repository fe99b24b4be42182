import type { Statement, Store, StoreError, Value } from "@throttle/store";

type Row = Record<string, Value>;

/** Mistakes that a ledger or a store could really have, each made by wrapping a sound store. */
export const PLANTED_BUGS: Record<string, (store: Store) => Store> = {
  // A process commits from memory although another has written since.
  "unguarded-head": (store) =>
    rewriting(store, (statement) =>
      "sql" in statement && statement.sql.startsWith("UPDATE head")
        ? { sql: "UPDATE head SET version = version + 1" }
        : statement,
    ),
  // A commit that was rolled back is reported as written.
  "swallowed-conflict": (store) =>
    withTransaction(store, async (work) => {
      let result: Awaited<ReturnType<typeof work>> | undefined;
      await store
        .transaction(async (transaction) => {
          result = await work(transaction);
        })
        .catch((error: StoreError) => {
          if (!error.conflict) throw error;
        });
      return result as NonNullable<typeof result>;
    }),
  // The ledger's own audit cannot see this one, since no line proves a carry.
  "carry-off-by-one": (store) =>
    rewritingRows(store, "periods", (row) => ({ ...row, carry: row.carry ? BigInt(row.carry) + 1n : 0n })),
  // The holds of a process that died are never found, and look like calls in flight for ever.
  "endless-lease": (store) =>
    rewriting(store, (statement) =>
      "sql" in statement && statement.sql.startsWith("INSERT INTO leases")
        ? { ...statement, parameters: statement.parameters?.with(3, Number.MAX_SAFE_INTEGER) }
        : statement,
    ),
  // Every sum stays right, and only the record is wrong.
  "forgotten-waiver": (store) => rewritingRows(store, "dimensions", (row) => ({ ...row, waived: null })),
};

function withTransaction(store: Store, transaction: Store["transaction"]): Store {
  const { dialect, location } = store;
  return { dialect, location, transaction, query: (query) => store.query(query), close: () => store.close() };
}

function rewriting(store: Store, rewrite: (statement: Statement) => Statement): Store {
  return withTransaction(store, (work) =>
    store.transaction(({ read, write }) => work({ read, write: (statement) => write(rewrite(statement)) })),
  );
}

function rewritingRows(store: Store, table: string, rewrite: (row: Row) => Row): Store {
  return rewriting(store, (statement) => {
    if (!("into" in statement) || statement.into.name !== table) return statement;
    const columns = Object.keys(statement.into.columns);
    const values: Value[] = [];
    for (let at = 0; at < statement.values.length; at += columns.length) {
      const row = Object.fromEntries(columns.map((column, index) => [column, statement.values[at + index] ?? null]));
      values.push(...Object.values(rewrite(row)));
    }
    return { ...statement, values };
  });
}
