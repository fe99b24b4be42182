import type { Row, Statement } from "../store.ts";

export type WorkerRequest = { statements: Statement[] } | "close";

export interface Failure {
  code: string;
  message: string;
}

export type WorkerReply = { results: Row[][] } | { failure: Failure };
