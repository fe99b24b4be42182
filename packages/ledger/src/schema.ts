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
    "CREATE TABLE head (version BIGINT NOT NULL)",
    "INSERT INTO head VALUES (0)",
    // Dimensions, requests and lines are only ever added to. None has a column that could take content.
    `CREATE TABLE dimensions (
      id TEXT PRIMARY KEY,
      owner TEXT NOT NULL,
      budget_id TEXT NOT NULL,
      periods TEXT NOT NULL,
      refusal TEXT,
      protocol TEXT NOT NULL,
      pool TEXT,
      account TEXT,
      billing TEXT,
      model TEXT NOT NULL,
      streamed BIGINT NOT NULL,
      price_revision TEXT,
      controls TEXT NOT NULL,
      lane TEXT
    ) WITHOUT ROWID`,
    // A request that was not refused is a hold until it has a line.
    `CREATE TABLE requests (
      id TEXT PRIMARY KEY,
      started_ms BIGINT NOT NULL,
      dimensions_id TEXT NOT NULL,
      hold BIGINT NOT NULL,
      output_cap BIGINT,
      session TEXT,
      run TEXT,
      tags TEXT
    ) WITHOUT ROWID`,
    `CREATE TABLE lines (
      request_id TEXT NOT NULL,
      line BIGINT NOT NULL,
      ended_ms BIGINT NOT NULL,
      outcome TEXT NOT NULL,
      http_status BIGINT,
      served_model TEXT,
      cost_state TEXT NOT NULL,
      cost BIGINT NOT NULL,
      still_held BIGINT NOT NULL,
      reason TEXT,
      input_uncached BIGINT,
      cache_read BIGINT,
      cache_write_5m BIGINT,
      cache_write_1h BIGINT,
      output BIGINT,
      reasoning BIGINT,
      PRIMARY KEY (request_id, line)
    ) WITHOUT ROWID`,
    `CREATE VIEW calls AS SELECT r.*, owner, budget_id, periods, refusal, protocol, pool, account, billing, model,
        streamed, price_revision, controls, lane, l.*
      FROM requests r LEFT JOIN dimensions d ON d.id = r.dimensions_id
      LEFT JOIN lines l ON l.request_id = r.id AND l.line = (SELECT MAX(line) FROM lines WHERE request_id = r.id)`,
    `CREATE TABLE leases (
      owner TEXT PRIMARY KEY,
      host TEXT NOT NULL,
      pid BIGINT NOT NULL,
      expires_ms BIGINT NOT NULL,
      oldest_request TEXT NOT NULL
    )`,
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
