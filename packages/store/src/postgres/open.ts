import type pg from "pg";
import { runTransaction } from "../run-transaction.ts";
import {
  type Query,
  type Row,
  type Statement,
  type Store,
  StoreError,
  type StoreOptions,
  type Transaction,
} from "../store.ts";
import { explainFailure } from "./explain-failure.ts";
import { toQuery } from "./to-query.ts";

/** "throttle" in ASCII. */
const WRITE_LOCK = 0x7468726f74746c65n;
/** Compiling a query takes longer than most of ours run. */
const BEGIN_SLOW: Query = { sql: "BEGIN READ ONLY; SET LOCAL jit = off" };
const LEAVE: Query = { sql: "ROLLBACK" };
/** A server that has gone without a word is given up on after this long. */
const TIME_LIMIT = { query_timeout: 10_000 };
const CONNECT_TIMEOUT_MS = 5_000;

// A client that freezes with the lock loses it after 5 s, which is before those who wait for it give up.
// Plans are kept from when the tables were empty, so without enable_seqscan = off they would scan them once they are not.
const SETTINGS = `SET LOCAL lock_timeout = '8s'; SET LOCAL idle_in_transaction_session_timeout = '5s';
  SET LOCAL enable_seqscan = off; SET LOCAL plan_cache_mode = force_generic_plan; SET LOCAL jit = off;
  SELECT pg_advisory_xact_lock(${WRITE_LOCK}), CASE current_setting('synchronous_commit')
    WHEN 'off' THEN set_config('synchronous_commit', 'on', true) END`;

export function openPostgres(url: string, options: StoreOptions): Store {
  return new PostgresStore(url, options);
}

class PostgresStore implements Store {
  readonly location: string;
  readonly dialect = {
    key: 'TEXT COLLATE "C"',
    clustered: "",
    findTable: "SELECT 1 FROM pg_class WHERE oid = to_regclass(?)",
  };
  readonly #begin: Query;
  readonly #url: string;
  /** Slow queries have connections of their own, so that they never keep a hold waiting. */
  readonly #pools = new Map<boolean, Promise<pg.Pool>>();
  #closing: Promise<void> | undefined;

  constructor(url: string, { readOnly }: StoreOptions) {
    // A password with a bare / or ? in it would be read as the host and the path, and then be shown.
    const parsed = URL.parse(url.replace(/@\//, "@localhost/"));
    if (parsed === null || /@/.test(parsed.pathname + parsed.hash) || /^\?[^=]*@/.test(parsed.search)) {
      throw new StoreError("The PostgreSQL URL is not valid. Percent-encode its password, or put that in PGPASSWORD.");
    }
    this.#url = url;
    const options = parsed.searchParams.get("options");
    this.location = `postgres://${parsed.host}${parsed.pathname}${options ? `?options=${options}` : ""}`;
    // Any stricter level would take its snapshot before the lock is granted.
    this.#begin = { sql: `BEGIN ISOLATION LEVEL READ COMMITTED${readOnly ? ", READ ONLY" : ""}; ${SETTINGS}` };
  }

  query<Result>(query: Query): Promise<Result[]> {
    const statements = query.slow ? [BEGIN_SLOW, query, LEAVE] : [query];
    return this.#withClient(
      query.slow === true,
      async (client) => (await this.#send(client, statements, false))[statements.indexOf(query)] as Result[],
    );
  }

  transaction<Result>(work: (transaction: Transaction) => Result | Promise<Result>): Promise<Result> {
    return this.#withClient(false, (client) =>
      runTransaction({ begin: this.#begin, send: (statements) => this.#send(client, statements, true) }, work),
    );
  }

  close(): Promise<void> {
    this.#closing ??= Promise.allSettled([...this.#pools.values()].map(async (pool) => (await pool).end())).then(
      () => {},
    );
    return this.#closing;
  }

  async #withClient<Result>(slow: boolean, use: (client: pg.PoolClient) => Promise<Result>): Promise<Result> {
    if (this.#closing) throw new StoreError(`Cannot use the database ${this.location}: it is closed.`);
    const pool = this.#pools.get(slow) ?? connect(this.#url, slow);
    this.#pools.set(slow, pool);
    const client = await (await pool).connect().catch((error: Error) => {
      throw explainFailure(this.location, error);
    });
    try {
      const result = await use(client);
      client.release();
      return result;
    } catch (error) {
      // Closing the connection ends whatever state the failure left it in.
      client.release(!(error instanceof StoreError && error.conflict));
      throw error;
    }
  }

  async #send(client: pg.PoolClient, statements: Statement[], prepare: boolean): Promise<Row[][]> {
    let patient = false;
    // All are made before any is sent, or one that could not be would be missing from a commit that went ahead.
    const queries = statements.map((statement) => {
      // What is queued behind a slow statement waits for it too.
      patient ||= "sql" in statement && statement.slow === true;
      return { ...toQuery(statement, prepare), ...(!patient && TIME_LIMIT) };
    });
    const { stream } = client.connection;
    stream.cork();
    const sent = queries.map((query) => client.query<Row>(query));
    stream.uncork();
    try {
      return (await Promise.all(sent)).map(({ rows }) => rows);
    } catch (error) {
      const failure = explainFailure(this.location, error as Error);
      if (failure.conflict) await client.query({ text: LEAVE.sql, ...TIME_LIMIT }).catch(() => {});
      throw failure;
    }
  }
}

async function connect(connectionString: string, slow: boolean): Promise<pg.Pool> {
  const { default: driver } = await import("pg").catch(() => {
    throw new StoreError(
      'PostgreSQL needs its driver. Install "pg" beside Throttle: npm install pg (add -g if Throttle is global).',
    );
  });
  const { INT2, INT4, INT8, NUMERIC } = driver.types.builtins;
  const integers = new Set<number>([INT2, INT4, INT8, NUMERIC]);
  const pool = new driver.Pool({
    connectionString,
    pipeline: true,
    max: slow ? 2 : 4,
    keepAlive: true,
    allowExitOnIdle: true,
    // This also limits the wait for a free connection.
    connectionTimeoutMillis: slow ? 60_000 : CONNECT_TIMEOUT_MS,
    async onConnect(client) {
      const { rows } = await client.query({ text: "SHOW server_encoding", ...TIME_LIMIT });
      // In any other, one model's name could fail a commit that many calls share.
      if (!/UTF8|SQL_ASCII/.test(rows[0].server_encoding))
        throw new Error("its encoding is not UTF8. Create one that is, with createdb -E UTF8 -T template0");
    },
    fallback_application_name: "throttle",
    types: { getTypeParser: (type: number) => (integers.has(type) ? BigInt : String) },
  });
  // A connection that breaks fails the queries on it, and the next query gets a new one.
  return pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
}
