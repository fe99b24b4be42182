import { type Account, type Pool, poolOf } from "@throttle/broker";
import {
  type Call,
  countAtProvider,
  Governor,
  identify,
  providerMayCount,
  type UpstreamListener,
} from "@throttle/governor";
import { type Ledger, type Scope, UNBUDGETED } from "@throttle/ledger";
import { isLoopback, rootOf, type ServerUrl, serverUrlSchema } from "@throttle/protocols";
import type { LocalCaller } from "./local-caller.ts";
import type { Said, ThrottleOptions } from "./options.ts";

/** A call that an SDK was about to send, with the means to send it. */
export interface LocalCall extends Call {
  said: Said;
  /** The URL up to the route. */
  baseUrl: string;
  /** What the SDK knows of the account that its URL may not show. */
  known?: Pick<Account, "provider" | "region">;
  send(body: Buffer, listener: UpstreamListener): void;
  /** Posts to another route of the same server with the same credentials, and gives the JSON of a successful reply. */
  ask(path: string, body: Buffer): Promise<unknown>;
}

const MAX_REMEMBERED = 1_000;
const CLOSING_WAIT_MS = 30_000;

/** The governor, fitted to calls that are made in this process. */
export class Engine {
  readonly #governor: Governor;
  readonly #accounts = new Map<string, Account>();
  readonly #inFlight = new Map<LocalCaller, Promise<void>>();
  readonly #warned = new Set<string>();

  constructor(
    readonly ledger: Ledger,
    private readonly pools: readonly Pool[],
    amounts: Scope["amounts"],
    options: ThrottleOptions,
  ) {
    const scope = { id: UNBUDGETED, amounts };
    this.#governor = new Governor({
      ledger,
      warn: options.warn ?? ((message) => this.#warnOnce(message)),
      lowerCaps: options.lowerCaps ?? false,
      onCut: options.onCut ?? "close",
      identify: (call) => {
        const {
          budget = UNBUDGETED,
          maxCost,
          maxExposure,
          workload,
          principal,
          run,
          session,
          lane,
          tags,
        } = local(call).said;
        const labels = { workload, principal, run, session, lane, tags };
        return identify(call, { budget, scope, labels, declared: { maxCost, maxExposure } });
      },
      // The SDK keeps its own credentials, and is the only reader of the reply.
      route: (call) => ({
        destination: this.#accountFor(local(call), options),
        headers: {},
        query: "",
        release() {},
      }),
      dispatch: (call, _route, body, listener) => local(call).send(body, listener),
      counterFor: (call, _route, request) =>
        options.countTokens === false || !providerMayCount(call, request)
          ? undefined
          : () => countAtProvider(call, local(call).ask),
    });
  }

  govern(call: LocalCall, caller: LocalCaller): void {
    const governed = this.#governor
      .govern(call, caller)
      .catch((error) => caller.fail(error))
      .finally(() => this.#inFlight.delete(caller));
    this.#inFlight.set(caller, governed);
  }

  /** Calls in flight get a while to end. One whose reply nobody is reading is treated as left. */
  async close(): Promise<void> {
    const sweep = setInterval(() => {
      for (const caller of this.#inFlight.keys()) caller.leaveIfBehind();
    }, 1_000);
    let deadline: NodeJS.Timeout | undefined;
    await Promise.race([
      Promise.all(this.#inFlight.values()),
      new Promise((resolve) => {
        deadline = setTimeout(resolve, CLOSING_WAIT_MS);
      }),
    ]);
    clearInterval(sweep);
    clearTimeout(deadline);
    await this.ledger.close();
  }

  #accountFor({ baseUrl, endpoint, said, known }: LocalCall, { onCut }: ThrottleOptions): Account {
    const key = `${baseUrl} ${endpoint.api.name} ${said.billing} ${said.provider} ${known?.region}`;
    let account = this.#accounts.get(key);
    if (account) return account;
    const url = serverUrlSchema.parse(baseUrl);
    const isSame = (other: ServerUrl): boolean => other.origin === url.origin && rootOf(other) === rootOf(url);
    const same = this.pools.flatMap(({ accounts }) => accounts).filter((each) => isSame(each.url));
    // Accounts at one URL differ only by their keys, and a paid call must not be taken for a free one.
    const listed = same.find((each) => each.billing === "metered") ?? same[0];
    const billing = said.billing ?? listed?.billing ?? "metered";
    const provider = said.provider ?? (listed?.billing === billing ? listed.provider : known?.provider);
    const given = { url, billing, provider, region: known?.region ?? listed?.region, capField: listed?.capField };
    const ownCache = billing === "self-hosted" || isLoopback(url.hostname);
    [account] = poolOf("sdk", { ...given, ownCache, onCut: onCut ?? listed?.onCut }, [endpoint.api.name]).accounts as [
      Account,
    ];
    if (this.#accounts.size >= MAX_REMEMBERED) this.#accounts.clear();
    this.#accounts.set(key, account);
    return account;
  }

  #warnOnce(message: string): void {
    if (this.#warned.has(message) || this.#warned.size >= MAX_REMEMBERED) return;
    this.#warned.add(message);
    process.emitWarning(message, "ThrottleWarning");
  }
}

function local(call: Call): LocalCall {
  return call as LocalCall;
}
