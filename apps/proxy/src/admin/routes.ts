import { type Actor, Directory, type Operation, perform } from "@throttle/access";
import { Hono } from "hono/tiny";
import { Fault, faultOf, replyWith } from "./fault.ts";
import { DESCRIPTION_PATH, describeApi } from "./openapi.ts";
import { ALL_OPERATIONS, type Services } from "./operations.ts";
import { inputReader } from "./read-input.ts";
import { API_ROOT } from "./root.ts";
import { type ApiLimits, type Place, type TooMany, Turns } from "./turns.ts";
import { PATH_FIELD } from "./wire.ts";

/** What the routes need of one request, besides its method and URL. */
export interface Exchange {
  /** The Throttle keys in its headers, good or not. */
  keys: string[];
  /** Called once the key is known to be good. */
  onAdmit(): void;
  readBody(): Promise<Buffer>;
  hasLeft(): boolean;
}

export type Routes = Hono<{ Bindings: Exchange; Variables: { place: Place } }>;

export interface ApiOptions {
  /** Called at the API's first request, and again if that fails. They must be on the gateway's own ledger. */
  services: () => Promise<Services>;
  limits?: ApiLimits;
}

const CHALLENGE = { "www-authenticate": 'Bearer realm="throttle"' };

export function routesFor(options: ApiOptions, warn: (message: string) => void): Routes {
  const turns = new Turns(options.limits);
  const routes: Routes = new Hono();
  let opening: Promise<{ services: Services; directory: Directory }> | undefined;

  function open(): NonNullable<typeof opening> {
    opening ??= options.services().then(
      (services) => ({ services, directory: directoryOn(services) }),
      (error) => {
        opening = undefined;
        throw error;
      },
    );
    return opening;
  }

  routes.use(async (context, next) => {
    const key = keyOf(context.env);
    const actor = await actorOf(key, (await open()).directory);
    context.env.onAdmit();
    const place = turns.enter(holderOf(actor), followsLease(context.req));
    if (place.kind === "too-many") throw tooMany(place);
    context.set("place", place);
    await next().finally(place.leave);
  });

  for (const operation of ALL_OPERATIONS as readonly Operation<Services>[]) {
    const readInput = inputReader(operation);
    routes.on(operation.method, API_ROOT + operation.path.replace(PATH_FIELD, ":$1"), async (context) => {
      const { env, req } = context;
      const body = await env.readBody();
      const turn = await context.var.place.run(operation.method === "GET" ? "read" : "change", async () => {
        if (env.hasLeft()) throw new Fault("unavailable", "The caller left before its turn, so nothing was done.");
        const { services } = await open();
        // Read afresh, so that neither memory, a slow upload nor a queue keeps a revoked key or a lost role alive.
        const actor = await actorOf(keyOf(env), directoryOn(services));
        const input = readInput({ path: req.param(), query: new URL(req.url).searchParams, body });
        return Response.json(await perform(operation, services, actor, input));
      });
      if (turn.kind === "too-many") throw tooMany(turn);
      return turn.value;
    });
  }

  const description = describeApi(ALL_OPERATIONS);
  routes.get(API_ROOT + DESCRIPTION_PATH, () => Response.json(description));
  routes.notFound(() =>
    replyWith(new Fault("unknown-route", `There is no such route. ${API_ROOT}${DESCRIPTION_PATH} lists them.`)),
  );
  return routes.onError((error) => replyWith(faultOf(error, warn)));
}

function followsLease({ method, path }: { method: string; path: string }): boolean {
  return method === "GET" && path.startsWith(`${API_ROOT}/vault/leases/`);
}

function directoryOn({ store, now }: Services): Directory {
  return new Directory(store, { now });
}

function keyOf({ keys }: Exchange): string {
  const [key, another] = keys;
  if (key !== undefined && another === undefined) return key;
  const message = 'This route needs one Throttle key. Send it as "Authorization: Bearer KEY".';
  throw new Fault("unauthenticated", message, CHALLENGE);
}

async function actorOf(key: string, directory: Directory): Promise<Actor> {
  const found = await directory.identify(key);
  if (found.kind === "known") return found.actor;
  throw new Fault("unauthenticated", found.message, CHALLENGE);
}

/** A person can make more keys, so limits follow the holder. */
function holderOf(actor: Actor): string {
  if (actor.kind === "operator") return actor.kind;
  return `${actor.kind}:${actor.team}:${actor.kind === "person" ? actor.person : actor.machine}`;
}

function tooMany({ retryAfterMs }: TooMany): Fault {
  const seconds = Math.max(1, Math.ceil(retryAfterMs / 1000));
  const message = `You have asked too much of this gateway, and nothing was done. Try again in ${seconds} s.`;
  return new Fault("too-many-requests", message, { "retry-after": String(seconds) });
}
