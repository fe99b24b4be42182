/** Ledger format 1. Money is in nanodollars and time in Unix milliseconds. Append a migration; never edit one. */
export const MIGRATIONS: readonly (readonly string[])[] = [
  [
    `CREATE TABLE budgets (
      id TEXT PRIMARY KEY,
      origin TEXT NOT NULL,
      parent_id TEXT,
      amount BIGINT,
      recur TEXT NOT NULL,
      timezone TEXT NOT NULL,
      anchor TEXT
    )`,
    "INSERT INTO budgets VALUES ('unbudgeted', 'none', NULL, NULL, 'monthly', 'UTC', NULL)",
    // The sums change only in the transaction that changes the requests behind them, so the two cannot disagree.
    `CREATE TABLE periods (
      budget_id TEXT NOT NULL,
      start_ms BIGINT NOT NULL,
      end_ms BIGINT,
      amount BIGINT,
      spent BIGINT NOT NULL DEFAULT 0,
      held_live BIGINT NOT NULL DEFAULT 0,
      held_unknown BIGINT NOT NULL DEFAULT 0,
      calls BIGINT NOT NULL DEFAULT 0,
      unknown_calls BIGINT NOT NULL DEFAULT 0,
      refused_calls BIGINT NOT NULL DEFAULT 0,
      last_used_ms BIGINT NOT NULL DEFAULT 0,
      PRIMARY KEY (budget_id, start_ms)
    ) WITHOUT ROWID`,
    `CREATE TABLE adjustments (
      budget_id TEXT NOT NULL,
      period_start_ms BIGINT NOT NULL,
      at_ms BIGINT NOT NULL,
      old_amount BIGINT,
      new_amount BIGINT
    )`,
    // A request's row is its hold while the outcome is 'open'. It has no column that could take content.
    `CREATE TABLE requests (
      id TEXT PRIMARY KEY,
      started_ms BIGINT NOT NULL,
      ended_ms BIGINT,
      owner TEXT NOT NULL,
      budget_id TEXT NOT NULL,
      periods TEXT NOT NULL,
      protocol TEXT NOT NULL,
      pool TEXT,
      account TEXT,
      billing TEXT,
      model TEXT NOT NULL,
      served_model TEXT,
      streamed INTEGER NOT NULL,
      price_revision TEXT,
      controls TEXT NOT NULL,
      labels TEXT,
      outcome TEXT NOT NULL,
      http_status INTEGER,
      hold BIGINT NOT NULL,
      still_held BIGINT NOT NULL,
      cost_state TEXT NOT NULL,
      cost BIGINT NOT NULL,
      reason TEXT,
      input_uncached BIGINT,
      cache_read BIGINT,
      cache_write_5m BIGINT,
      cache_write_1h BIGINT,
      output BIGINT,
      reasoning BIGINT
    ) WITHOUT ROWID`,
    "CREATE INDEX open_requests ON requests (owner) WHERE outcome = 'open'",
    "CREATE TABLE leases (owner TEXT PRIMARY KEY, host TEXT NOT NULL, pid BIGINT NOT NULL, expires_ms BIGINT NOT NULL)",
    `CREATE TABLE price_revisions (
      revision TEXT PRIMARY KEY,
      model TEXT NOT NULL,
      terms TEXT NOT NULL,
      provenance TEXT NOT NULL,
      recorded_ms BIGINT NOT NULL
    )`,
    "CREATE TABLE listed_prices (model TEXT PRIMARY KEY, revision TEXT NOT NULL)",
  ],
];
