export { migrate } from "./migrate.ts";
export { openSqlite } from "./sqlite/open.ts";
export { type Row, type Statement, type Store, StoreError, type Transaction, type Value } from "./store.ts";
