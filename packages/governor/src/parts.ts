import type { Billing, HoldRequest, Labels, Ledger } from "@throttle/ledger";
import type { Price } from "@throttle/pricing";
import type { CapField, Problem, Protocol, ServerUrl, TokenCounter } from "@throttle/protocols";

/** Names are in lower case. */
export type Headers = Record<string, string | string[] | undefined>;

export interface Call {
  protocol: Protocol;
  headers: Headers;
  /** Empty, or starting with `?`. */
  query: string;
  body: Buffer;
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

/** Whose budget a call spends. */
export interface Identity extends Pick<HoldRequest, "budget" | "scope"> {
  labels: Labels | undefined;
}

export interface Destination {
  pool: string;
  name: string;
  url: ServerUrl;
  provider: string;
  billing: Billing;
  tokenCounter?: TokenCounter | "none";
  /** No invoice sets a rate for this server's prompt cache, so without one a cached token costs the input rate. */
  ownCache: boolean;
  capField: CapField;
  onCut: "close" | "drain";
}

export interface Route {
  destination: Destination;
  /** What to send upstream, credentials included. */
  headers: Headers;
  /** Credentials that must not come back in the reply. */
  secrets: readonly string[];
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
  onResponse(status: number, headers: Headers): void;
  onData(chunk: Buffer): void;
  onEnd(): void;
  onError(error: Error, timedOut: boolean): void;
}

export type Dispatch = (call: Call, route: Route, body: Buffer, listener: UpstreamListener) => void;

export interface GovernorParts {
  ledger: Ledger;
  priceOf(model: string): Price | undefined | Promise<Price | undefined>;
  identify(call: Call): Identity | Problem;
  route(call: Call, model: string): Route | Problem;
  dispatch: Dispatch;
  /** A way to have the server count the call's input tokens, if it may have one. Infinity is no count. */
  counterFor(call: Call, route: Route): (() => Promise<number>) | undefined;
  /** Whether a caller's own output cap may be lowered to fit the budget. */
  lowerCaps: boolean;
  /** Something that the operator should know. It holds no content and no credential. */
  warn(message: string): void;
}
