import type { Dialect, Migrations } from "@throttle/store";

export const FORMAT = 1;

/**
 * Money is in nanodollars and time in Unix milliseconds. Append a migration; never edit one. Each must move the head,
 * which is how processes that are already running come to see the new format, and stop.
 */
export function migrationsFor({ key, clustered }: Dialect): Migrations {
  const builtIn = (id: string, origin: string, recur: string, counts: string, alerts: string): string =>
    `INSERT INTO budgets VALUES ('${id}', NULL, '${origin}', NULL, '{"period":{"recur":"${recur}","every":1,"timezone":"UTC"},` +
    `"limit":"hard","pacing":"none","borrowMs":0,"counts":"${counts}"}', '${alerts}', 'code', 1, 0, 0)`;
  return [
    [
      "CREATE TABLE head (version BIGINT NOT NULL)",
      "INSERT INTO head VALUES (0)",
      `CREATE TABLE budgets (
        id ${key} PRIMARY KEY,
        name TEXT,
        origin TEXT NOT NULL,
        parent_id ${key},
        terms TEXT NOT NULL,
        alerts TEXT NOT NULL,
        source TEXT NOT NULL,
        revision BIGINT NOT NULL,
        created_ms BIGINT NOT NULL,
        terms_since_ms BIGINT NOT NULL
      )`,
      "CREATE INDEX budgets_by_origin ON budgets (origin, id)",
      builtIn("unbudgeted", "none", "monthly", "all", "[]"),
      builtIn("ceiling", "ceiling", "daily", "metered", "[50,80,100]"),
      // The sums change only in the transaction that adds the requests and lines behind them.
      `CREATE TABLE periods (
        budget_id ${key} NOT NULL,
        start_ms BIGINT NOT NULL,
        end_ms BIGINT,
        period_terms TEXT NOT NULL,
        opening_terms TEXT,
        opening_since_ms BIGINT NOT NULL,
        amount BIGINT,
        carry BIGINT NOT NULL,
        spent BIGINT NOT NULL,
        held_live BIGINT NOT NULL,
        held_unknown BIGINT NOT NULL,
        expected_live BIGINT NOT NULL,
        expected_unknown BIGINT NOT NULL,
        list_value BIGINT NOT NULL,
        calls BIGINT NOT NULL,
        unknown_calls BIGINT NOT NULL,
        unvalued_calls BIGINT NOT NULL,
        refused_calls BIGINT NOT NULL,
        overrun_calls BIGINT NOT NULL,
        overshoot_calls BIGINT NOT NULL,
        alerted_percent BIGINT NOT NULL,
        last_used_ms BIGINT NOT NULL,
        first_request ${key},
        last_request ${key},
        PRIMARY KEY (budget_id, start_ms)
      ) ${clustered}`,
      `CREATE TABLE adjustments (
        budget_id ${key} NOT NULL,
        start_ms BIGINT NOT NULL,
        revision BIGINT NOT NULL,
        at_ms BIGINT NOT NULL,
        old_terms TEXT NOT NULL,
        new_terms TEXT NOT NULL,
        PRIMARY KEY (budget_id, start_ms, revision)
      )`,
      // From here to the view, rows are only ever added, and no column could take content.
      `CREATE TABLE dimensions (
        id ${key} PRIMARY KEY,
        owner ${key} NOT NULL,
        budget_id ${key} NOT NULL,
        posture TEXT NOT NULL,
        refusal TEXT,
        waived TEXT,
        protocol TEXT NOT NULL,
        pool TEXT,
        account TEXT,
        billing TEXT NOT NULL,
        provider TEXT,
        publisher TEXT,
        family TEXT,
        model TEXT NOT NULL,
        streamed BIGINT NOT NULL,
        price_revision TEXT,
        controls TEXT NOT NULL,
        workload TEXT,
        principal TEXT,
        lane TEXT
      ) ${clustered}`,
      `CREATE TABLE counted_in (
        dimensions_id ${key} NOT NULL,
        budget_id ${key} NOT NULL,
        start_ms BIGINT NOT NULL,
        PRIMARY KEY (dimensions_id, budget_id)
      ) ${clustered}`,
      // A request that was not refused is a hold until it has a line. It counts in its dimensions' periods, and its own.
      `CREATE TABLE requests (
        id ${key} PRIMARY KEY,
        started_ms BIGINT NOT NULL,
        dimensions_id ${key} NOT NULL,
        worst_case BIGINT,
        estimate BIGINT NOT NULL,
        output_cap BIGINT,
        session TEXT,
        run ${key},
        tags TEXT,
        key_id TEXT,
        person TEXT,
        machine TEXT,
        team TEXT,
        own_budget ${key},
        own_start_ms BIGINT
      ) ${clustered}`,
      "CREATE INDEX requests_by_run ON requests (run) WHERE run IS NOT NULL",
      `CREATE TABLE lines (
        request_id ${key} NOT NULL,
        line BIGINT NOT NULL,
        ended_ms BIGINT NOT NULL,
        outcome TEXT NOT NULL,
        http_status BIGINT,
        served_model TEXT,
        cost_state TEXT NOT NULL,
        cost BIGINT NOT NULL,
        still_held BIGINT,
        list_value BIGINT,
        unvalued BIGINT,
        reason TEXT,
        repriced_at TEXT,
        input_uncached BIGINT,
        cache_read BIGINT,
        cache_write_5m BIGINT,
        cache_write_1h BIGINT,
        output BIGINT,
        reasoning BIGINT,
        detail TEXT,
        PRIMARY KEY (request_id, line)
      ) ${clustered}`,
      "CREATE INDEX unknown_lines ON lines (request_id) WHERE cost_state = 'unknown'",
      `CREATE TABLE overshoots (
        request_id ${key} NOT NULL,
        line BIGINT NOT NULL,
        budget_id ${key} NOT NULL,
        amount BIGINT NOT NULL,
        PRIMARY KEY (request_id, line, budget_id)
      ) ${clustered}`,
      // Which rows of a hosted session's usage logs each line of its bill took in.
      `CREATE TABLE billed_rows (
        session_key ${key} NOT NULL,
        line BIGINT NOT NULL,
        request_id ${key} NOT NULL,
        marks TEXT NOT NULL,
        PRIMARY KEY (session_key, line)
      )`,
      `CREATE TABLE verdicts (
        run ${key} NOT NULL,
        line BIGINT NOT NULL,
        verdict TEXT NOT NULL,
        at_ms BIGINT NOT NULL,
        PRIMARY KEY (run, line)
      )`,
      `CREATE TABLE cohorts (name ${key} NOT NULL, run ${key} NOT NULL, fixed_ms BIGINT NOT NULL, PRIMARY KEY (name, run))`,
      // Each request with its latest line.
      `CREATE VIEW calls AS SELECT r.id, started_ms, dimensions_id, worst_case, estimate, output_cap, session, run, tags,
          key_id, person, machine, team, own_budget, own_start_ms,
          COALESCE(worst_case, estimate) AS hold, owner, COALESCE(own_budget, budget_id) AS budget_id, posture, refusal, waived,
          protocol, pool, account, billing, provider, publisher, family, model, streamed, price_revision, controls,
          workload, principal, lane, request_id, line, ended_ms, outcome, http_status, served_model, cost_state, cost,
          still_held, list_value, unvalued, reason, repriced_at, input_uncached, cache_read, cache_write_5m, cache_write_1h, output, reasoning, detail
        FROM requests r LEFT JOIN dimensions d ON d.id = r.dimensions_id
        LEFT JOIN lines l ON l.request_id = r.id
          AND NOT EXISTS (SELECT 1 FROM lines later WHERE later.request_id = l.request_id AND later.line > l.line)`,
      `CREATE TABLE leases (
        owner ${key} PRIMARY KEY,
        host TEXT NOT NULL,
        pid BIGINT NOT NULL,
        expires_ms BIGINT NOT NULL,
        oldest_request ${key} NOT NULL,
        newest_request ${key} NOT NULL
      )`,
      `CREATE TABLE alerts (
        id ${key} PRIMARY KEY,
        at_ms BIGINT NOT NULL,
        budget_id ${key} NOT NULL,
        end_ms BIGINT,
        percent BIGINT NOT NULL,
        spent BIGINT NOT NULL,
        held BIGINT NOT NULL,
        allocation BIGINT NOT NULL,
        attempts BIGINT NOT NULL DEFAULT 0,
        due_ms BIGINT
      )`,
      "CREATE INDEX due_alerts ON alerts (due_ms) WHERE due_ms IS NOT NULL",
      `CREATE TABLE price_revisions (
        revision ${key} PRIMARY KEY,
        model TEXT NOT NULL,
        terms TEXT NOT NULL,
        provenance TEXT NOT NULL,
        recorded_ms BIGINT NOT NULL
      )`,
      `CREATE TABLE own_prices (model ${key} PRIMARY KEY, revision ${key} NOT NULL)`,
      `CREATE TABLE synced_prices (
        name ${key} NOT NULL,
        provider ${key} NOT NULL,
        region ${key} NOT NULL,
        listing TEXT NOT NULL,
        origin TEXT NOT NULL,
        recorded_ms BIGINT NOT NULL,
        PRIMARY KEY (name, provider, region)
      )`,
    ],
  ];
}
