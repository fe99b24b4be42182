export { migrate } from "./migrate.ts";
export { openSqlite } from "./sqlite/open.ts";
export {
  type Insert,
  type Query,
  type Statement,
  type Store,
  StoreError,
  type Table,
  type Transaction,
  type Value,
} from "./store.ts";
