import type { Row, Value } from "../store.ts";

/** With a `width`, the statement runs once for each that many values. */
export interface Job {
  sql: string;
  values: readonly Value[];
  width?: number;
}

export type WorkerRequest = Job[] | "close";

export interface Failure {
  code: string;
  message: string;
}

/** The rows of each job. */
export type WorkerReply = Row[][] | Failure;

export interface WorkerData {
  path: string;
  readOnly: boolean;
}
