import type { CallSize, ExtraCounts, Metered, Usage } from "@throttle/pricing";
import type { CapField } from "./openai-chat/cap-field.ts";

/** Names are in lower case. */
export type Headers = Record<string, string | string[] | undefined>;

/** What a request's path says. */
export interface Target {
  /** Below the base URL that the provider's SDK takes. */
  path: string;
  model?: string;
  streamed?: boolean;
}

/** A further run of a model that the provider may make for this call. */
export interface FurtherRun {
  model: string;
  outputCap: number | undefined;
}

/** What the gateway needs to know of a request. It holds none of the content. */
export interface RequestSummary extends CallSize {
  model: string;
  streamed: boolean;
  /** The control that makes the reply carry usage, if it would not otherwise. */
  usageControl?: "stream-usage" | "trace-enabled";
  /** A tokenizer would see all of its input. */
  textOnly: boolean;
  /** The output-limit fields that the request sets. */
  capFields: readonly string[];
  /** The body's top-level fields. */
  fields: readonly string[];
  /** The route takes no output cap. */
  uncappable?: boolean;
  /** A lower cap has to lower this too. */
  thinkingBudget?: number;
  furtherRuns?: readonly FurtherRun[];
  /** What the call uses and its reply will not show. */
  unreported?: ExtraCounts;
  /** Why no price can bound it: what it is, or the name of the amount that its caller has to declare. */
  unbounded?: { unmetered: string } | { declare: "maxCost" | "maxExposure" };
}

export type ReadRequest = { kind: "request"; request: RequestSummary } | { kind: "invalid"; problem: string };

export interface Changes {
  askForUsage: boolean;
  outputCap: { tokens: number; field: CapField } | undefined;
}

/** What a reply has shown so far. */
export interface Reading extends Omit<Metered, "usage"> {
  usage: Usage | undefined;
  /** False while `usage` may be a running total. */
  usageIsFinal: boolean;
  /** The running total already has the whole prompt. */
  promptCounted: boolean;
  servedModel: string | undefined;
  /** At least the bytes of text, reasoning and tool calls. No token is shorter than a byte. */
  outputBytes: number;
  /** Some of the output is only summarised, so the model may have written far more than was seen. */
  summarised: boolean;
  sawAssistantRole: boolean;
  /** Some of the output is text or a tool call, and not reasoning. Only Chat Completions tells. */
  sawAnswer: boolean;
  /** The start of the output, undecoded. It is empty unless the meter was asked to keep some. */
  text: string;
  finishReason: string | undefined;
  /** The protocol's own end marker arrived. */
  ended: boolean;
  /** The server reported an error inside a successful reply. */
  failed: boolean;
  malformed: boolean;
  /** Why this kind of reply never has usage. */
  neverMetered?: string;
  joinKeys?: Record<string, string | undefined>;
}

/** Reads a reply as it passes through. Both methods return the bytes that are ready for the caller. */
export interface Meter {
  readonly reading: Reading;
  /** For a reply with checksums: makes them true again in a `changed` copy of bytes that `push` gave. */
  reseal?(changed: Buffer, original: Buffer): void;
  push(chunk: Buffer): Buffer;
  /** The reply is over. If it was `cut`, a last piece that cannot be read is no fault of the server's. */
  finish(cut?: boolean): Buffer;
}

export interface MeterOptions {
  request: Pick<RequestSummary, "answers"> & Partial<RequestSummary>;
  /** The reply is a stream in the protocol's own framing. */
  streamed: boolean;
  /** Drops the usage event of a stream whose caller did not ask for one. */
  hideUsage?: boolean;
  /** Keeps about this much of the output's text in the reading. Only Chat Completions can. */
  keepBytes?: number;
  /** The reply's. */
  headers?: Headers;
}

/** A request that has the provider count a call's input, free of charge. */
export interface Counting {
  path: string;
  body: object;
  /** At least the call's input tokens. Throws if the reply has no count. */
  read(reply: unknown): number;
}

/** A wire protocol. It translates only: it opens no socket, reads no credential and sets no price. */
export interface Protocol {
  readonly name: string;
  readRequest(body: Buffer, target: Target): ReadRequest;
  /** Whether a server that takes its limit in `field` will see the cap that the request sets. By default it will. */
  readsCap?(request: RequestSummary, field: CapField): boolean;
  /** Applies the changes and leaves every other byte as it was. */
  changeRequest(body: Buffer, request: RequestSummary, changes: Changes): Buffer;
  meter(options: MeterOptions): Meter;
  counting?(body: Record<string, unknown>, target: Target): Counting | undefined;
  /** A call runs a program that the account has deployed, with that program's own permissions. */
  readonly runsAgent?: boolean;
  readonly countsOnlyMedia?: boolean;
  /** The identifiers that a later bill will name, as far as the request shows them. */
  joinKeys?(target: Target, headers: Headers, query: string): Record<string, string | undefined>;
}
