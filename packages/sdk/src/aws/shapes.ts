import type { Readable } from "node:stream";
import type { Headers } from "@throttle/protocols";
import type { Said } from "../options.ts";

// The parts of an AWS SDK v3 client that are used, so that none of its packages is needed here.

export interface AwsRequest {
  method: string;
  protocol: string;
  hostname: string;
  port?: number;
  path: string;
  query?: Record<string, string>;
  headers: Record<string, string>;
  body?: unknown;
}
export interface AwsResponse {
  statusCode: number;
  headers: Headers;
  body: Readable;
}
export interface HandleOptions {
  abortSignal?: AbortSignal;
}
export type Handle = (request: AwsRequest, options?: HandleOptions) => Promise<{ response: AwsResponse }>;
export type Next = (args: { request: AwsRequest }) => Promise<unknown>;
export type Middleware = (next: Next, context: { throttle?: Said }) => Next;
export interface Stacked {
  middlewareStack: Record<"add" | "addRelativeTo", (middleware: Middleware, options: object) => void>;
}
export interface AwsClient extends Stacked {
  config: { requestHandler: { handle: Handle }; region(): Promise<string> };
  send(command: unknown, options?: HandleOptions, ...rest: unknown[]): unknown;
}
