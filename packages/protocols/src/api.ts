import type { Headers, Protocol, Target } from "./protocol.ts";
import type { ServerUrl } from "./server-url.ts";

export const API_NAMES = ["openai", "anthropic", "gemini", "bedrock"] as const;
export type ApiName = (typeof API_NAMES)[number];

/** Something that Throttle itself has to tell a caller. */
export interface Problem {
  status: number;
  code: string;
  message: string;
  /** Only when it is known. */
  retryAfterMs?: number;
}

/** A problem in one API's shape. `status` takes the place of the problem's own. */
export interface ErrorReply {
  body: string;
  headers?: Headers;
  status?: number;
}

/** A caller's tightest hard budget. */
export interface Standing {
  left: bigint;
  allocation: bigint;
  endMs: number | undefined;
}

/** The end of a POST's path, which may name the `model` and say `stream`. */
export type RouteRule = readonly [RegExp, Protocol | "free"];

/** One provider's family of protocols, which share a base URL, a key header and an error shape. */
export interface Api {
  readonly name: ApiName;
  readonly routes: readonly RouteRule[];
  /** Where its SDK puts a key. */
  readonly keyHeader: string;
  /** A route's whole path at a server. */
  pathAt(url: ServerUrl, path: string): string;
  /** `asked` are the request's headers, by which a client with needs of its own is known. */
  error(problem: Problem, asked: Headers): ErrorReply;
  /** Whether an HTTP error proves that the model did no work. */
  provesNotRun(status: number, body: Buffer): boolean;
  /** What a known client says of a call in headers of its own. */
  labelsIn?(asked: Headers): { session: string; tags?: string } | undefined;
  /** Tells a client that can show it how its budget stands, in the reply's headers. */
  showStanding?(asked: Headers, reply: Headers, standing: Standing): void;
}

/** Where a request is going. */
export interface Endpoint extends Target {
  api: Api;
  protocol: Protocol;
  /** It costs nothing, so no budget is asked and no record is made. */
  free: boolean;
  /** It is a protocol's route for counting tokens. */
  counts?: boolean;
}

/** 408 and 499 are time-outs on the way, and 500, 502 and 504 can all come after the model has worked. */
export function statusProvesNotRun(status: number): boolean {
  return status >= 500 ? status === 501 || status === 503 || status === 529 : status !== 408 && status !== 499;
}

/** For the APIs whose SDKs add the version themselves. */
export function rootOf({ basePath }: ServerUrl): string {
  return basePath.replace(/\/v1(beta)?$/, "");
}
