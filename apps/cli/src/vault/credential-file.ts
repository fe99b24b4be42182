import { rm } from "node:fs/promises";
import { writePrivateFile } from "@throttle/vault";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { HeldLease, type LeaseEnd, type Wanted } from "./held-lease.ts";

export interface CredentialFile extends Wanted {
  path: string;
  renew: boolean;
  replace: boolean;
}

/** Keeps the secret's present value in the file for as long as it is leased, and then removes the file. */
export async function keepFile(context: Context, file: CredentialFile, stop: AbortSignal): Promise<LeaseEnd> {
  const { path, renew, replace, ...wanted } = file;
  const { terminal } = context;
  let { held, value } = await HeldLease.take(context, wanted);
  let written = false;
  try {
    await write(path, value, replace ? "replace" : "create");
    written = true;
    terminal.note(
      `throttle: ${path} holds ${wanted.name} ${renew ? "while it is granted" : `until ${held.lease.expiresAt}`}. Ctrl-C removes it.`,
    );
    for (let warned = false; ; ) {
      const state = await held.next(stop);
      if (state.kind !== "held") return state;
      const due = renew && held.secondsLeft < held.lease.secondsLeft / 2;
      if (!(due || state.outdated) || (!renew && held.secondsLeft < 1)) continue;
      // A new value comes under a new lease, which ends when the first would have.
      const seconds = renew ? wanted.seconds : Math.floor(held.secondsLeft);
      const next = await HeldLease.take(context, { ...wanted, seconds }).catch((error: Error) => {
        if (!warned) terminal.note(`throttle: ${path} is not up to date. ${error.message}`);
      });
      warned = next === undefined;
      if (next === undefined) continue;
      const earlier = held;
      held = next.held;
      if (held.lease.version !== earlier.lease.version) {
        await write(path, next.value, "replace");
        terminal.note(`throttle: ${path} now holds version ${held.lease.version} of ${wanted.name}.`);
      }
      await earlier.release();
    }
  } finally {
    if (written) await rm(path, { force: true });
    await held.release();
  }
}

function write(path: string, value: string, how: "create" | "replace"): Promise<void> {
  return writePrivateFile(path, value, how).catch(({ code, syscall }: NodeJS.ErrnoException) => {
    throw new UsageError(
      code === "EEXIST" && syscall === "link"
        ? `${path} already exists. Pass --replace to write over it, and to remove it when the lease ends.`
        : `Cannot write ${path}: ${code}. Name a file in a folder that you can write.`,
    );
  });
}
