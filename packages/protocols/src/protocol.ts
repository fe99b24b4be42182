import type { CallSize, Usage } from "@throttle/pricing";
import type { CapField } from "./openai-chat/cap-field.ts";

/** What the gateway needs to know of a request. It holds none of the content. */
export interface RequestSummary extends CallSize {
  model: string;
  streamed: boolean;
  /** Whether the reply will carry usage if the request is sent as it is. */
  reportsUsage: boolean;
  /** A tokenizer would see all of its input. */
  textOnly: boolean;
  /** The output-limit fields that the request sets. */
  capFields: readonly string[];
  /** Of the fields that a change may set, those already in the body, even as null. */
  changeableFields: readonly string[];
}

export type ReadRequest = { kind: "request"; request: RequestSummary } | { kind: "invalid"; problem: string };

export interface Changes {
  askForUsage: boolean;
  outputCap: { tokens: number; field: CapField } | undefined;
}

/** What a reply has shown so far. */
export interface Reading {
  usage: Usage | undefined;
  /** False while `usage` may be a running total. */
  usageIsFinal: boolean;
  servedModel: string | undefined;
  /** At least the bytes of text, reasoning and tool calls. No token is shorter than a byte. */
  outputBytes: number;
  sawAssistantRole: boolean;
  finishReason: string | undefined;
  /** The protocol's own end marker arrived. */
  ended: boolean;
  /** The server reported an error inside a successful reply. */
  failed: boolean;
  malformed: boolean;
}

/** Reads a reply as it passes through. Both methods return the bytes that are ready for the caller. */
export interface Meter {
  readonly reading: Reading;
  push(chunk: Buffer): Buffer;
  /** The reply is over. If it was `cut`, a last piece that cannot be read is no fault of the server's. */
  finish(cut?: boolean): Buffer;
}

/** Something that Throttle itself has to tell a caller. */
export interface Problem {
  status: number;
  code: string;
  message: string;
  /** Only when it is known. */
  retryAfterMs?: number;
}

/** A wire protocol. It translates only: it opens no socket, reads no credential and sets no price. */
export interface Protocol {
  readonly name: string;
  /** The route, below a server's base URL. */
  readonly path: string;
  readRequest(body: Buffer): ReadRequest;
  /** Whether a server that takes its limit in `field` will see the cap that the request sets. */
  readsCap(request: RequestSummary, field: CapField): boolean;
  /** Applies the changes and leaves every other byte as it was. */
  changeRequest(body: Buffer, request: RequestSummary, changes: Changes): Buffer;
  /** `hideUsage` drops the usage event of a stream whose caller did not ask for one. */
  meter(options: { streamed: boolean; answers: number; hideUsage: boolean }): Meter;
  /** Whether an HTTP error proves that the model did no work. */
  provesNotRun(status: number, body: Buffer): boolean;
  errorBody(problem: Problem): string;
}
