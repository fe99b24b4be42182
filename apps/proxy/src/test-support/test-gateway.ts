import { poolsSchema } from "@throttle/broker";
import { allowanceBudget, definitionSchema, Ledger } from "@throttle/ledger";
import { revisionOf, termsSchema, usdSchema } from "@throttle/pricing";
import { openStore } from "@throttle/store";
import OpenAI from "openai";
import { expect, onTestFinished } from "vitest";
import { ask } from "../../../../fixtures/support/any-protocol.ts";
import { chat } from "../../../../fixtures/support/cli.ts";
import { mockServer } from "../../../../fixtures/support/mock-server.ts";
import { temporaryFile } from "../../../../fixtures/support/temporary.ts";
import { startGateway } from "../index.ts";

export const EVERY_API = ["openai", "anthropic", "gemini", "bedrock"];
export const usd = (dollars) => usdSchema.parse(String(dollars));
export const price = (terms = {}, model = "m") =>
  revisionOf(model, termsSchema.parse({ input: "3", output: "15", ...terms }), { source: "typed" });

/** What the mock's usual 100 in and 20 out cost at $3 and $15. */
export const USUAL_COST = usd(0.0006);

/** A gateway on a real ledger, with model `m` priced, in front of a mock that answers with `reply`. */
export async function testGateway(
  reply,
  { dollars = 1, apis = ["openai"], terms, account, pool, written, ledgerOptions, ...options } = {},
) {
  const upstream = await mockServer(reply);
  const database = temporaryFile("ledger.db");
  const store = openStore(database);
  const ledger = await Ledger.open(store, ledgerOptions);
  const cap = dollars === null ? undefined : allowanceBudget({ amount: usd(dollars), recur: "once" }, "proxy");
  const budget = written ? definitionSchema().parse({ id: "a", ...written }) : cap;
  await ledger.budgets.apply(budget ? [budget] : []);
  await ledger.prices.set(price(terms));
  const poolFor = (protocol) => ({
    protocol,
    paid: "true",
    ...pool,
    accounts: [account].flat().map((each) => ({ url: upstream.url, ...each })),
  });
  const pools = poolsSchema.parse(Object.fromEntries(apis.map((api, index) => [index ? api : "main", poolFor(api)])));
  const warnings = [];
  const gateway = await startGateway({
    ledger,
    store,
    pools,
    budget,
    warn: (message) => warnings.push(message),
    ...options,
  });
  onTestFinished(async () => {
    await gateway.close(0);
    await ledger.close();
  });
  const baseURL = `${gateway.url}/v1`;
  const records = () => ledger.requests({ limit: 1000 });
  return {
    upstream,
    gateway,
    ledger,
    store,
    database,
    warnings,
    baseURL,
    client: new OpenAI({ baseURL, apiKey: "the-callers-key" }),
    chat: (fields, init) => chat(baseURL, fields, init),
    ask: (wire, options) => ask(gateway.url, wire, options),
    balance: async () => (await ledger.status(budget?.id ?? "unbudgeted")).balance,
    /** The records, newest first, once there are this many and all have ended. */
    async ended(count = 1) {
      await expect.poll(async () => (await records()).filter(({ outcome }) => outcome !== "open").length).toBe(count);
      return records();
    },
  };
}
