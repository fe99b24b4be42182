export { type Migrations, migrate, versionOf } from "./migrate.ts";
export { isPath, isPostgresUrl, openStore } from "./open-store.ts";
export {
  type Dialect,
  type Insert,
  type Query,
  type Statement,
  type Store,
  StoreError,
  type Table,
  type Transaction,
  type Value,
} from "./store.ts";
