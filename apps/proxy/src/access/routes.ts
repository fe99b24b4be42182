import { type Account, addsCredential, type Pool, Router, type Routing } from "@throttle/broker";
import type { Call, Route } from "@throttle/governor";
import type { Problem } from "@throttle/protocols";
import { type Credential, serves } from "@throttle/vault";
import { callerKeys } from "../http/headers.ts";
import { explainSecret, keyOf } from "./account-key.ts";
import { ownCredentials, passedCredentials, type Sent } from "./credentials.ts";
import type { AccessOptions } from "./options.ts";
import { checkInference } from "./shared-account.ts";

type Secrets = ReadonlyMap<Account, Credential | undefined>;

/** Chooses the account that serves a call, and the credential that goes with it. */
export class Routes {
  readonly #router: Router;
  readonly #lending: ReadonlySet<Account>;
  readonly #usesVault: boolean;

  constructor(
    pools: readonly Pool[],
    private readonly options: AccessOptions,
    private readonly warn: (message: string) => void,
  ) {
    this.#router = new Router(pools);
    this.#lending = new Set(pools.flatMap(({ accounts }) => accounts.filter(addsCredential)));
    this.#usesVault = [...this.#lending].some(({ keySecret }) => keySecret !== undefined);
  }

  get addCredentials(): boolean {
    return this.#lending.size > 0;
  }

  /** A promise only when the vault has to be asked. */
  readonly route = (call: Call, model: string): Route | Problem | Promise<Route | Problem> => {
    if (!this.#usesVault) return this.#choose(call, model, undefined);
    const secrets = new Map<Account, Credential | undefined>();
    const awaited: Promise<unknown>[] = [];
    for (const account of this.#router.poolFor(call.endpoint.api.name, model)?.accounts ?? []) {
      if (account.keySecret === undefined) continue;
      const secret = this.options.secrets?.get(account.keySecret);
      if (secret instanceof Promise) awaited.push(secret.then((found) => secrets.set(account, found)));
      else secrets.set(account, secret);
    }
    if (awaited.length === 0) return this.#choose(call, model, secrets);
    return Promise.all(awaited).then(() => this.#choose(call, model, secrets));
  };

  #choose(call: Call, model: string, secrets: Secrets | undefined): Route | Problem {
    const { api, free } = call.endpoint;
    const mayServe = (account: Account): boolean => {
      const secret = secrets?.get(account);
      const fault = explainSecret(account, secret);
      if (fault) this.warn(fault);
      return secret === undefined || (secret.kind === "leased" && serves(secret.scope, call.from?.caller));
    };
    const routing = this.#router.route(api.name, model, free, secrets && mayServe);
    if (routing.kind !== "routed") return this.#explain(routing, call, model, secrets);
    const { account, release, guessed } = routing;
    const sent = this.#credentials(account, call, guessed, secrets?.get(account));
    if ("status" in sent) {
      release();
      return sent;
    }
    const keyed = this.options.run !== undefined || call.from?.caller !== undefined;
    return { destination: account, release, keyed, ...sent };
  }

  #credentials(account: Account, call: Call, guessed: boolean, secret: Credential | undefined): Sent | Problem {
    if (this.options.run === undefined && !this.#lending.has(account)) {
      if (!guessed || callerKeys(call.headers).length === 0) return passedCredentials(account, call);
      const message =
        "This request names no model, and its protocol has pools at several hosts, so its key could go to the wrong one. Send it to the provider itself.";
      return { status: 404, code: "no-pool", message };
    }
    // A key from a run's own environment is its user's, to do anything with.
    const shared = this.options.run === undefined || account.keySecret !== undefined;
    const key = (shared ? checkInference(call, account.pool) : undefined) ?? keyOf(account, this.options, secret);
    return "status" in key ? key : ownCredentials(account, call, key, shared);
  }

  #explain(routing: Exclude<Routing, { kind: "routed" }>, call: Call, model: string, secrets?: Secrets): Problem {
    const { run } = this.options;
    if (routing.kind === "no-pool") {
      const protocol = `the ${call.endpoint.api.name} protocol`;
      const message = `No pool serves ${model ? `model ${JSON.stringify(model)} in ${protocol}` : protocol}. Add one to throttle.yaml, or check its "protocol"${run ? ", or give throttle run that provider's key" : ""}.`;
      return { status: 404, code: routing.kind, message };
    }
    if (routing.kind === "pool-full") {
      const message = `Every account in pool "${routing.pool}" is at its max-in-flight. Try again shortly, or raise it.`;
      return { status: 429, code: routing.kind, message };
    }
    for (const [account, secret] of secrets ?? []) {
      const key = keyOf(account, this.options, secret);
      if ("status" in key) return key;
    }
    const cure = run ? "Set THROTTLE_KEY to a key of theirs" : "Use a key of theirs, or ask for an account of your own";
    const message = `The accounts in pool "${routing.pool}" belong to another team or person. ${cure}.`;
    return { status: 403, code: routing.kind, message };
  }
}
