import type { Nanos } from "@throttle/pricing";
import type { Store, Table } from "@throttle/store";
import { BILLED_IN_ANOTHER_RUN, BILLED_WITH_SESSION, SESSION_BILL } from "../agentcore/session.ts";
import { LedgerError } from "../ledger-error.ts";
import { COUNTED_IN_BUDGET } from "../records/read-records.ts";
import { type CohortReport, type Receipt, reportOn, sumOf, type Tally, type Verdict } from "./receipt.ts";

const MAX_COHORT_RUNS = 100_000;

const sum = (when: string, value = "1"): string => `SUM(CASE WHEN ${when} THEN ${value} ELSE 0 END)`;
const UNKNOWN = "refusal IS NULL AND COALESCE(cost_state, 'unknown') = 'unknown'";
const UNVALUED = "billing = 'subscription' AND refusal IS NULL AND (line IS NULL OR unvalued IS NOT NULL)";
const ATTEMPT = `refusal IS NULL AND protocol <> '${SESSION_BILL}'`;
const UNMEASURED = `${ATTEMPT} AND output IS NULL AND COALESCE(outcome, '') <> 'not-run'`;
const TALLY = `model, ${sum(ATTEMPT)} AS attempts, ${sum("outcome = 'not-run'")} AS not_run,
  ${sum("refusal IS NOT NULL")} AS refused, ${sum("cost_state = 'settled'", "cost")} AS settled,
  ${sum("cost_state = 'estimated'", "cost")} AS estimated, ${sum(UNKNOWN)} AS unknown_lines,
  ${sum("refusal IS NULL AND line IS NULL")} AS in_flight, ${sum(UNKNOWN, "COALESCE(still_held, hold)")} AS unknown_held,
  ${sum(UNVALUED)} AS unvalued, ${sum(UNMEASURED)} AS unmeasured,
  ${sum(`reason LIKE '${BILLED_WITH_SESSION}%'`)} AS billed_with_session,
  COALESCE(SUM(list_value), 0) AS list_value, COALESCE(SUM(output), 0) AS output,
  COALESCE(SUM(input_uncached + cache_read + cache_write_5m + cache_write_1h), 0) AS input`;

const READ_LABELLED = `SELECT run, ${TALLY}, ${sum(`reason = '${BILLED_IN_ANOTHER_RUN}'`)} AS billed_elsewhere
  FROM calls WHERE run IN (?) GROUP BY run, model ORDER BY model`;
/** A budget counts the bill of every session that it admitted a call of. */
const READ_COUNTED = `SELECT ${TALLY}, 0 AS billed_elsewhere FROM calls WHERE ${COUNTED_IN_BUDGET} GROUP BY model ORDER BY model`;
const READ_RUN_BUDGETS = "SELECT id FROM budgets WHERE id IN (?) AND origin = 'run'";
const READ_VERDICTS = "SELECT run, verdict FROM verdicts WHERE run IN (?) ORDER BY line";
const ADD_VERDICT =
  "INSERT INTO verdicts (run, line, verdict, at_ms) VALUES (?, (SELECT COUNT(*) + 1 FROM verdicts WHERE run = ?), ?, ?)";
const READ_COHORT = "SELECT run, fixed_ms FROM cohorts WHERE name = ? ORDER BY run";
const READ_PLANNED = "SELECT run FROM cohorts WHERE run = ? LIMIT 1";
const READ_BEGUN = `SELECT run FROM requests WHERE run IN (?) UNION ALL SELECT run FROM verdicts WHERE run IN (?)
  UNION ALL ${READ_RUN_BUDGETS} LIMIT 1`;
const COHORTS: Table = { name: "cohorts", columns: { name: "text", run: "text", fixed_ms: "integer" } };

type TallyRow = Record<"run" | "model", string> &
  Record<"settled" | "estimated" | "unknown_held" | "list_value", Nanos> &
  Record<"attempts" | "not_run" | "refused" | "unknown_lines" | "in_flight" | "input" | "output", bigint> &
  Record<"unvalued" | "unmeasured" | "billed_with_session" | "billed_elsewhere", bigint>;

/** Runs: what each cost, whether its result was accepted, and the cohorts that they are judged in. */
export class RunBook {
  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {}

  /** `run` is a run label, or the id of a `throttle run`. Undefined if the ledger has never heard of it. */
  async receipt(run: string): Promise<Receipt | undefined> {
    const own = (await this.store.query({ sql: READ_RUN_BUDGETS, parameters: [[run]] })).length > 0;
    const rows = await this.store.query<TallyRow>(
      own
        ? { sql: READ_COUNTED, parameters: [run, run, run, run], slow: true }
        : { sql: READ_LABELLED, parameters: [[run]], slow: true },
    );
    const known =
      own || rows.length > 0 || (await this.store.query({ sql: READ_PLANNED, parameters: [run] })).length > 0;
    return known ? receiptOf(run, rows, (await this.#verdicts([run])).get(run)) : undefined;
  }

  /** A later verdict supersedes an earlier one, and both are kept. */
  async mark(run: string, verdict: Verdict): Promise<Receipt> {
    const receipt = await this.receipt(run);
    if (receipt === undefined) throw new LedgerError(`There is no run "${run}". Check its name.`);
    if (receipt.verdict === verdict) return receipt;
    await this.store.transaction(({ write }) =>
      write({ sql: ADD_VERDICT, parameters: [run, run, verdict, this.now()] }),
    );
    return { ...receipt, verdict };
  }

  /** Names the runs that will be judged together. None may have begun, or the cohort could be picked to flatter. */
  async fixCohort(name: string, given: readonly string[]): Promise<void> {
    const runs = [...new Set(given)];
    if (
      runs.length === 0 ||
      runs.length > MAX_COHORT_RUNS ||
      [name, ...runs].some((text) => !/^\P{Cc}{1,512}$/u.test(text))
    ) {
      throw new LedgerError("A cohort needs a name and 1 to 100,000 runs, each one line of 1 to 512 characters.");
    }
    await this.store.transaction(async ({ read, write }) => {
      const [fixed, [begun]] = await read<[{ run: string }[], { run: string }[]]>(
        { sql: READ_COHORT, parameters: [name] },
        { sql: READ_BEGUN, parameters: [runs, runs, runs] },
      );
      if (fixed.length === runs.length && new Set([...runs, ...fixed.map(({ run }) => run)]).size === runs.length)
        return;
      if (fixed.length > 0)
        throw new LedgerError(`Cohort "${name}" is already fixed, and cannot change. Choose another name.`);
      if (begun)
        throw new LedgerError(
          `Run "${begun.run}" has already begun, and a cohort is fixed beforehand. Name runs that are still to come.`,
        );
      const nowMs = this.now();
      write({ into: COHORTS, values: runs.flatMap((run) => [name, run, nowMs]) });
    });
  }

  async cohort(name: string): Promise<CohortReport | undefined> {
    const members = await this.store.query<{ run: string; fixed_ms: bigint }>({ sql: READ_COHORT, parameters: [name] });
    if (members[0] === undefined) return undefined;
    const runs = new Map(members.map(({ run }): [string, TallyRow[]] => [run, []]));
    const rows = await this.store.query<TallyRow>({ sql: READ_LABELLED, parameters: [[...runs.keys()]], slow: true });
    for (const row of rows) runs.get(row.run)?.push(row);
    const verdicts = await this.#verdicts([...runs.keys()]);
    return reportOn(
      name,
      Number(members[0].fixed_ms),
      [...runs].map(([run, own]) => receiptOf(run, own, verdicts.get(run))),
    );
  }

  async #verdicts(runs: string[]): Promise<Map<string, Verdict>> {
    const rows = await this.store.query<{ run: string; verdict: Verdict }>({ sql: READ_VERDICTS, parameters: [runs] });
    return new Map(rows.map(({ run, verdict }) => [run, verdict]));
  }
}

function receiptOf(run: string, rows: readonly TallyRow[], verdict: Verdict | undefined): Receipt {
  const models = rows.map((row): Tally & { model: string } => ({
    model: row.model,
    attempts: Number(row.attempts),
    notRun: Number(row.not_run),
    refused: Number(row.refused),
    settled: row.settled,
    estimated: row.estimated,
    unknownLines: Number(row.unknown_lines),
    inFlight: Number(row.in_flight),
    unknownHeld: row.unknown_held,
    listValue: row.list_value,
    unvalued: Number(row.unvalued),
    unmeasured: Number(row.unmeasured),
    billedWithSession: Number(row.billed_with_session),
    billedElsewhere: Number(row.billed_elsewhere),
    inputTokens: Number(row.input),
    outputTokens: Number(row.output),
  }));
  return { run, verdict, ...sumOf(models), models };
}
