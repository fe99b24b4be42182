import type { Billing, HoldRequest, KeyHolder, Labels, Ledger } from "@throttle/ledger";
import type { Nanos, Seller } from "@throttle/pricing";
import type {
  CapField,
  Endpoint,
  Headers,
  Mask,
  Problem,
  RequestSummary,
  ServerUrl,
  TokenCounter,
} from "@throttle/protocols";

export interface Call {
  method: string;
  endpoint: Endpoint;
  headers: Headers;
  /** Empty, or starting with `?`. */
  query: string;
  body: Buffer;
  /** Who it is known to be from, before its headers have had their say. */
  from?: Identity;
  /** The changes that have been made to it so far. */
  controls?: readonly string[];
}

/** Whoever made the call, and where its reply goes. */
export interface Caller {
  /** The caller has gone. */
  readonly aborted: boolean;
  /** Set by the governor. */
  onLeave: (() => void) | undefined;
  start(status: number, headers: Headers): void;
  /** False means that the caller is behind, and `resume` will be called when it has caught up. */
  write(chunk: Buffer, resume: () => void): boolean;
  end(chunk?: Buffer | string): void;
  /** Ends the reply so that the caller can tell that it is not whole. */
  cut(): void;
}

/** Who a call is from, whose budgets it spends, and what it may do. */
export interface Identity extends Pick<HoldRequest, "budget" | "also" | "scope" | "maxInFlight"> {
  /** From a verified key. With it, a header can name only a budget at or under `budget`, and no principal. */
  caller?: KeyHolder;
  /** Asked of each model that a request names. Without it, any model is allowed. */
  allowsModel?: (model: string) => boolean;
  /** For a call that names no model, or names `default`. */
  defaultModel?: string;
  labels: Labels | undefined;
  /** What the caller says that a call may cost, when no price can. */
  declared?: { maxCost?: Nanos; maxExposure?: Nanos };
}

/** What becomes of a call whose caller has left. */
export type OnCut = "close" | "drain" | "auto";

export interface Destination {
  pool: string;
  name: string;
  url: ServerUrl;
  provider: string;
  billing: Billing;
  /** Whose list prices apply. A server of one's own has none. */
  seller: Seller | undefined;
  tokenCounter?: TokenCounter | "none";
  /** No invoice sets a rate for this server's prompt cache, so without one a cached token costs the input rate. */
  ownCache: boolean;
  capField: CapField;
  /** Its output cap leaves reasoning out. */
  uncappedReasoning: boolean;
  onCut?: OnCut;
}

export interface Route {
  destination: Destination;
  /** What to send upstream, credentials included. */
  headers: Headers;
  query: string;
  /** Gives the headers for an account whose credential signs each request. */
  sign?(method: string, pathAndQuery: string, body: Buffer): Headers;
  /** Hides the credentials that must not come back in the reply. */
  mask?: Mask;
  /** The credential is Throttle's and not the caller's, so a reply that cannot be searched for it is withheld. */
  lent?: boolean;
  /** The caller showed a Throttle key, which its client would take along if it followed a redirect. */
  keyed?: boolean;
  release(): void;
}

export interface Connection {
  pause(): void;
  resume(): void;
  abort(reason: Error): void;
}

/** After `onEnd` or `onError`, nothing more is called. */
export interface UpstreamListener {
  /** The request is about to be written. Until then it has provably not run. */
  onSend(connection: Connection): void;
  /** Takes `onSend` back: the transport has since shown that it never connected. */
  onNotSent(): void;
  onResponse(status: number, headers: Headers): void;
  onData(chunk: Buffer): void;
  onEnd(): void;
  onError(error: Error, timedOut: boolean): void;
}

export type Dispatch = (call: Call, route: Route, body: Buffer, listener: UpstreamListener) => void;

export interface GovernorParts {
  ledger: Ledger;
  identify(call: Call): Identity | Problem;
  /** `model` is empty when the request names none. */
  route(call: Call, model: string): Route | Problem | Promise<Route | Problem>;
  dispatch: Dispatch;
  /** A way to have the server count the call's input tokens, if it may have one. Infinity is no count. */
  counterFor(call: Call, route: Route, request: RequestSummary): (() => Promise<number>) | undefined;
  /** Whether a caller's own output cap may be lowered to fit the budget. */
  lowerCaps: boolean;
  /** For a destination that does not say. */
  onCut: OnCut;
  /** Something that the operator should know. It holds no content and no credential. */
  warn(message: string): void;
}
