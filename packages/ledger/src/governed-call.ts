import { addCounts, inputTokens, type Metered, noUsage, parseCharge, ZERO } from "@throttle/pricing";
import * as z from "zod";
import type { Ledger } from "./ledger.ts";
import { LedgerError } from "./ledger-error.ts";
import { parseInput } from "./parse-input.ts";
import { type CallPrices, type ChargeOptions, chargeFor } from "./prices/charge.ts";
import type { Cost, Ending } from "./records/record.ts";

export const tokens = z.int().min(0).max(1_000_000_000);
const none = tokens.default(0);
/** What Anthropic and OpenAI call the tier whose rates are a price's own. */
const STANDARD_TIERS = ["standard", "default"];
const usageSchema = z
  .strictObject({
    input: tokens,
    output: tokens,
    cacheRead: none,
    cacheWrite5m: none,
    cacheWrite1h: none,
    reasoning: none,
    inputAudio: none,
    outputAudio: none,
    webSearches: none,
    /** The service tier that served it, such as `batch`. */
    tier: z.string().min(1).max(64).toLowerCase().nullish(),
  })
  .transform(
    ({ input, tier, ...rest }): Metered => ({
      usage: addCounts(noUsage(), { inputUncached: input, ...rest }),
      tier: tier && !STANDARD_TIERS.includes(tier) ? tier : undefined,
    }),
  );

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
  #said: Pick<Ending, "cost" | "usage" | "detail"> | undefined;
  #outcome: Ending["outcome"] | undefined;

  constructor(
    readonly id: string,
    private readonly prices: CallPrices,
    private readonly options: ChargeOptions,
    private readonly ledger: Ledger,
  ) {}

  readonly cost = (charged: string | number): void => {
    const parsed = parseCharge(typeof charged === "number" ? charged : String(charged));
    if (parsed.kind === "invalid") throw new LedgerError(`cost: ${parsed.problem}.`);
    const { amount } = parsed;
    if (this.#said?.cost.state === "settled" && amount < this.#said.cost.amount) throw new LedgerError(NOT_A_TOTAL);
    this.#say({ ...this.#said, cost: { state: "settled", amount } });
  };

  readonly used = (counts: z.input<typeof usageSchema>): void => {
    const metered = parseInput(usageSchema, counts, "usage");
    const { usage } = metered;
    const before = this.#said?.usage;
    if (before && inputTokens(usage) + usage.output < inputTokens(before) + before.output)
      throw new LedgerError(NOT_A_TOTAL);
    const stated =
      this.#said?.cost.state === "settled" && this.#said.cost.reason === undefined ? this.#said.cost : undefined;
    this.#say({ ...chargeFor(metered, this.prices, this.options), ...(stated && { cost: stated }) });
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

  #say(said: Pick<Ending, "cost" | "usage" | "detail">): void {
    this.#said = said;
    // Word that comes after the work has returned, as a stream's does, is a new line.
    if (this.#outcome) this.ledger.revise(this.id, this.#ending(this.#outcome));
  }

  #ending(outcome: Ending["outcome"]): Ending {
    const reason = outcome === "failed" ? "threw" : "not-reported";
    const { cost, usage, detail } = this.#said ?? {
      cost: { state: "unknown", reason, floor: ZERO, stillHeld: this.options.hold },
    };
    return { outcome: cost.reason === "never-ran" ? "not-run" : outcome, cost, usage, detail };
  }
}
