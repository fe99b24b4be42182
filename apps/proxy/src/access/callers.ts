import { timingSafeEqual } from "node:crypto";
import { allowsModel, Directory, type Holder, type Identified } from "@throttle/access";
import type { Identity } from "@throttle/governor";
import { UNBUDGETED } from "@throttle/ledger";
import type { Headers, Problem } from "@throttle/protocols";
import { callerKeys } from "../http/headers.ts";
import type { AccessOptions } from "./options.ts";
import type { Shown } from "./shown-keys.ts";

const refused = (message: string): Problem => ({ status: 401, code: "unauthenticated", message });

const NO_KEY = refused(
  'This gateway needs a Throttle key. Make one with "throttle key create --person NAME", and send it as your API key, or in x-throttle-key beside a provider\'s.',
);
const TWO_KEYS = refused("The request shows more than one Throttle key. Send one.");
const NO_DIRECTORY = refused("This gateway knows no Throttle keys. Leave the key out.");
const NOT_THE_RUN = refused(
  "This gateway belongs to one run. Send the key that the run put in OPENAI_API_KEY, ANTHROPIC_API_KEY, GEMINI_API_KEY or AWS_BEARER_TOKEN_BEDROCK, and no Throttle key.",
);
const CANNOT_CHECK: Problem = {
  status: 503,
  code: "ledger-unavailable",
  message: "Throttle cannot read its database to check the key, so the call was not sent. Its log says why.",
};

export type Known = Identity | Problem;

/** Says who a request is from, by its keys alone. */
export class Callers {
  readonly anyone: Identity;
  readonly #identities = new WeakMap<Holder, Identity>();

  static async open(options: AccessOptions, needsKey: boolean, warn: (message: string) => void): Promise<Callers> {
    const { store, budget: scope, run } = options;
    const gateway = scope && { budget: scope.id, scope };
    const wanted = store !== undefined && (run === undefined || run.as !== undefined);
    return new Callers(wanted ? await Directory.open(store, { gateway }) : undefined, options, needsKey, warn);
  }

  private constructor(
    readonly directory: Directory | undefined,
    private readonly options: AccessOptions,
    private readonly needsKey: boolean,
    private readonly warn: (message: string) => void,
  ) {
    const { budget: scope, labels } = options;
    this.anyone = { budget: scope?.id ?? UNBUDGETED, scope, labels };
  }

  /** A promise only when the database has to be asked. It never rejects. */
  identify(shown: Shown, headers: Headers): Known | Promise<Known> {
    const { run } = this.options;
    if (run && !showsOnly(run.key, shown, headers)) return NOT_THE_RUN;
    if (run) return run.as === undefined ? this.anyone : this.#lookUp(run.as);
    const [key, another] = shown.keys;
    if (key === undefined) return this.needsKey ? NO_KEY : this.anyone;
    return another === undefined ? this.#lookUp(key) : TWO_KEYS;
  }

  #lookUp(key: string): Known | Promise<Known> {
    const found = this.directory?.identify(key);
    if (found === undefined) return NO_DIRECTORY;
    if (!(found instanceof Promise)) return this.#known(found);
    return found.then(
      (identified) => this.#known(identified),
      (error: Error) => {
        this.warn(`Calls with a key are being refused. ${error.message}`);
        return CANNOT_CHECK;
      },
    );
  }

  #known(found: Identified): Known {
    if (found.kind !== "known") return refused(found.message);
    const known = this.#identities.get(found);
    if (known) return known;
    const identity = this.#identityOf(found);
    this.#identities.set(found, identity);
    return identity;
  }

  #identityOf({ caller, budget, also, scope, models, defaultModel, lane, maxInFlight }: Holder): Identity {
    const { labels, run } = this.options;
    // A run's cost stands apart, so its own budget comes first.
    const own = run ? this.anyone.budget : budget;
    return {
      caller,
      budget: own,
      also: [budget, ...also].filter((id) => id !== own),
      scope,
      maxInFlight,
      defaultModel,
      allowsModel: models && ((model) => allowsModel(models, model)),
      labels: lane === undefined ? labels : { ...labels, lane },
    };
  }
}

function showsOnly(runKey: string, { keys, query }: Shown, headers: Headers): boolean {
  const expected = Buffer.from(runKey);
  const isRunKey = (key: string): boolean =>
    Buffer.byteLength(key) === expected.length && timingSafeEqual(Buffer.from(key), expected);
  const inQuery = query === "" ? [] : new URLSearchParams(query).getAll("key");
  return keys.every(isRunKey) && [...keys, ...callerKeys(headers), ...inQuery].some(isRunKey);
}
