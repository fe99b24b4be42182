import * as z from "zod";
import type { SendAlert } from "./alerts/outbox.ts";
import { POSTURES, type Posture } from "./records/record.ts";

export interface LedgerOptions {
  /** For calls that do not name their own. `enforce` by default. */
  posture?: Posture;
  /** How long a call may wait for others to settle. 30 seconds by default. */
  waitMs?: number;
  /** How long the `wait` posture may wait for the pacing curve or the next period. 5 minutes by default. */
  maxWaitMs?: number;
  /** Is given each threshold alert once, whichever process's call passed the threshold. */
  onAlert?: SendAlert;
  /** Where settlements wait while the database is down. By default beside a SQLite file, and in `~/.throttle-unwritten` for PostgreSQL. */
  spoolFolder?: string;
  /** Writes nothing, and creates nothing. */
  readOnly?: boolean;
  /** False leaves what crashed processes left for `reconcile` to find. */
  recover?: boolean;
  /** The clock, in Unix milliseconds. */
  now?: () => number;
}

const callback = z.custom((value) => typeof value === "function", "must be a function");

export const optionsSchema: z.ZodType = z
  .strictObject({
    posture: z.enum(POSTURES),
    waitMs: z.number().min(0),
    maxWaitMs: z.number().min(0),
    onAlert: callback,
    spoolFolder: z.string(),
    readOnly: z.boolean(),
    recover: z.boolean(),
    now: callback,
  })
  .partial();
