import {
  allowanceBudget,
  budgetChoiceSchema,
  Ledger,
  LedgerError,
  parseInput,
  type Scope,
  spoolFolderFor,
} from "@throttle/ledger";
import { openStore } from "@throttle/store";
import { declareOn, governAws } from "./aws/govern-client.ts";
import { Engine } from "./engine.ts";
import { governedFetch } from "./governed-fetch.ts";
import { type CallOptions, callSchema, openSchema, type Said, type ThrottleOptions } from "./options.ts";
import { settingsFor } from "./settings.ts";

/**
 * Governs the calls of the providers' own SDKs in this process, on the same path as the gateway.
 *
 * @example
 * const throttle = await Throttle.open({ budget: "$5/day" });
 * const openai = new OpenAI({ fetch: throttle.fetch });
 */
export class Throttle {
  /** For the `fetch` option of OpenAI's and Anthropic's clients, and of the Vercel AI SDK's providers. */
  readonly fetch: typeof fetch;
  readonly ledger: Ledger;

  static async open(options: ThrottleOptions = {}): Promise<Throttle> {
    const said = parseInput(openSchema, options, "options");
    const { database, budget, pools, prices, unwritten } = await settingsFor(options, process.env);
    const choice = budget === undefined ? undefined : parseInput(budgetChoiceSchema, budget, "options.budget");
    const { posture, waitMs, maxWaitMs, onAlert } = options;
    const store = openStore(database);
    const ledger = await Ledger.open(store, {
      posture,
      waitMs,
      maxWaitMs,
      onAlert,
      spoolFolder: spoolFolderFor(store, unwritten),
    }).catch(async (error) => {
      await store.close();
      throw error;
    });
    try {
      ledger.prices.prefer(prices);
      let scope: Scope | undefined;
      if (choice?.kind === "amount") {
        const allowance = allowanceBudget(choice, "proxy");
        await ledger.budgets.apply([allowance], { now: true });
        scope = { id: allowance.id, amounts: new Map([[allowance.id, choice.amount]]) };
      } else if (choice && (await ledger.status(choice.id)) === undefined) {
        throw new LedgerError(
          `There is no budget "${choice.id}". Store one with "throttle define" or "throttle config apply", or give an amount, such as "$5/day".`,
        );
      }
      const send = options.fetch ?? globalThis.fetch;
      return new Throttle(
        new Engine(ledger, pools, scope?.amounts, options),
        { ...said, budget: scope?.id ?? budget },
        send,
      );
    } catch (error) {
      await ledger.close();
      throw error;
    }
  }

  private constructor(
    private readonly engine: Engine,
    private readonly said: Said,
    private readonly send: typeof fetch,
  ) {
    this.ledger = engine.ledger;
    this.fetch = governedFetch(engine, said, send);
  }

  /** The same ledger, with other labels or another budget. It costs nothing, so make one for each user or job. */
  with(options: CallOptions): Throttle {
    return new Throttle(this.engine, { ...this.said, ...saidIn(options) }, this.send);
  }

  /**
   * Wraps the options of Google's client.
   *
   * @example new GoogleGenAI(throttle.google({ apiKey }))
   */
  google<const Options extends { httpOptions?: object } & Record<string, unknown>>(
    options: Options = {} as Options,
  ): Options & { httpOptions: { fetch: typeof fetch } } {
    const own = (options.httpOptions as { fetch?: typeof fetch } | undefined)?.fetch;
    const governed = own ? governedFetch(this.engine, this.said, own) : this.fetch;
    return { ...options, httpOptions: { ...options.httpOptions, fetch: governed } };
  }

  /**
   * Governs every call of a Bedrock Runtime, Agent Runtime or AgentCore client from now on, and gives the same client.
   *
   * @example const bedrock = throttle.bedrock(new BedrockRuntimeClient());
   */
  bedrock<Client extends { middlewareStack: object; config: object }>(client: Client): Client {
    governAws(this.engine, this.said, client);
    return client;
  }

  /**
   * Says something of one AWS command, and gives the same command.
   *
   * @example await agents.send(throttle.declare(new InvokeAgentCommand(input), { maxCost: "$0.50" }))
   */
  declare<Command extends { middlewareStack: object }>(command: Command, options: CallOptions): Command {
    declareOn(command, saidIn(options));
    return command;
  }

  /** Gives calls in flight 30 seconds to end, writes their costs and closes the ledger. */
  close(): Promise<void> {
    return this.engine.close();
  }
}

/** An option that is undefined must not take away the budget that was given before. */
function saidIn(options: CallOptions): Said {
  if (budgetChoiceSchema.safeParse(options?.budget).data?.kind === "amount") {
    throw new LedgerError("options.budget: only Throttle.open takes an amount. Give the id of a stored budget.");
  }
  const entries = Object.entries(parseInput(callSchema, options, "options"));
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
