import { inputTokens, nanos, type Price, type Usage, ZERO } from "@throttle/pricing";
import * as z from "zod";
import type { Admitted } from "./admission/admission.ts";
import { dollars } from "./budgets/budgets-schema.ts";
import type { Ledger } from "./ledger.ts";
import { LedgerError } from "./ledger-error.ts";
import { parseInput } from "./parse-input.ts";
import { costAt } from "./records/cost-at.ts";
import type { Cost, Ending } from "./records/record.ts";

export const tokens = z.int().min(0).max(1_000_000_000);
const none = tokens.default(0);
const usageSchema = z
  .strictObject({
    input: tokens,
    output: tokens,
    cacheRead: none,
    cacheWrite5m: none,
    cacheWrite1h: none,
    reasoning: none,
  })
  .transform(({ input, ...rest }): Usage => ({ inputUncached: input, ...rest }));

/** How the work says what became of its call. Each report is the total so far. With none, the cost is unknown and stays held. */
export interface GovernedCall {
  readonly id: string;
  /** Dollars that the provider charged. Digits beyond a billionth are rounded up. */
  cost(dollars: string | number): void;
  /** Measured tokens, which are charged at the price that admitted the call. `input` leaves out the cached ones. */
  used(usage: z.input<typeof usageSchema>): void;
  /** The call provably did not run, so its hold is released. */
  neverRan(): void;
}

const NOT_A_TOTAL = "This report is less than the last. Report the total so far, or govern each attempt by itself.";

export class Call implements GovernedCall {
  #said: Pick<Ending, "cost" | "usage"> | undefined;
  #outcome: Ending["outcome"] | undefined;

  constructor(
    readonly id: string,
    private readonly admitted: Admitted,
    private readonly price: Price | undefined,
    private readonly ledger: Ledger,
  ) {}

  readonly cost = (charged: string | number): void => {
    // A float such as 0.1 + 0.2 has noise in its last digits, which must not be rounded up as if it were money.
    const written = typeof charged === "number" ? charged.toFixed(12) : charged;
    const [, kept = written, finer = ""] = /^(.*\.\d{9})(\d+)$/.exec(written) ?? [];
    const amount = nanos(parseInput(dollars, kept, "cost") + (Number(finer) > 0 ? 1n : 0n));
    if (this.#said?.cost.state === "settled" && amount < this.#said.cost.amount) throw new LedgerError(NOT_A_TOTAL);
    this.#say({ cost: { state: "settled", amount }, usage: this.#said?.usage });
  };

  readonly used = (counts: z.input<typeof usageSchema>): void => {
    const usage = parseInput(usageSchema, counts, "usage");
    const before = this.#said?.usage;
    if (before && inputTokens(usage) + usage.output < inputTokens(before) + before.output)
      throw new LedgerError(NOT_A_TOTAL);
    const stated =
      this.#said?.cost.state === "settled" && this.#said.cost.reason === undefined ? this.#said.cost : undefined;
    this.#say({ cost: stated ?? costAt(usage, this.price?.rates, this.admitted.hold), usage });
  };

  readonly neverRan = (): void => {
    if (this.#said && this.#said.cost.reason !== "never-ran")
      throw new LedgerError("This call has reported a cost or usage, so it ran.");
    this.#say({ cost: { state: "settled", amount: ZERO, reason: "never-ran" } });
  };

  /** Waits for one attempt at the write. If that fails, the ledger keeps trying, and the caller still gets its result. */
  async finish(outcome: Ending["outcome"]): Promise<Cost> {
    this.#outcome = outcome;
    const ending = this.#ending(outcome);
    this.ledger.endLater(this.id, ending);
    await this.ledger.flush();
    return ending.cost;
  }

  #say(said: Pick<Ending, "cost" | "usage">): void {
    this.#said = said;
    // Word that comes after the work has returned, as a stream's does, is a new line.
    if (this.#outcome) this.ledger.revise(this.id, this.#ending(this.#outcome));
  }

  #ending(outcome: Ending["outcome"]): Ending {
    const reason = outcome === "failed" ? "threw" : "not-reported";
    const { cost, usage } = this.#said ?? {
      cost: { state: "unknown", reason, floor: ZERO, stillHeld: this.admitted.hold },
    };
    return { outcome: cost.reason === "never-ran" ? "not-run" : outcome, cost, usage };
  }
}
