import { createReadStream } from "node:fs";
import type { SessionBillOptions } from "@throttle/ledger";
import { readUsageLogs } from "@throttle/ledger/bills";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { renderSessions, sessionsDocument } from "../render/bill-sessions.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file. Check the path",
  EISDIR: "it is a folder. Join its files into one with cat, zipped or not, and name that",
  EACCES: "permission is denied. Make it readable",
};

export async function billAgentCore(context: Context, path: string, options: SessionBillOptions): Promise<number> {
  const reading = await readUsageLogs(createReadStream(path)).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall === undefined) throw error;
    throw new UsageError(`Cannot read ${path}: ${CAUSES[error.code ?? ""] ?? `${error.code}. Check the path`}.`);
  });
  if (reading.kind === "invalid") throw new UsageError(`${path}: ${reading.problem}.`);
  const { logs } = reading;
  const { dryRun = false } = options;
  const sessions = await (await context.ledger({ readOnly: dryRun })).billSessions(logs, options);
  const report = { logs, sessions, dryRun };
  context.terminal.print(sessionsDocument(report), () => renderSessions(report));
  return sessions.some(({ result }) => result === "stated") ? 1 : 0;
}
