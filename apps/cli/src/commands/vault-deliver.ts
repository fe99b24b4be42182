import { basename, resolve } from "node:path";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { runChild } from "../governing/run-child.ts";
import { withholdKeys } from "../governing/withhold-keys.ts";
import { keepFile } from "../vault/credential-file.ts";
import { HeldLease, type LeaseEnd } from "../vault/held-lease.ts";
import { execFlags, fileFlags } from "../vault/vault-flags.ts";

/** As `timeout` has it, so that a script can tell a program that was cut short from one that failed. */
const LEASE_ENDED = 124;
const ENDINGS = { expired: "ran out", revoked: "was revoked", stopped: "was given back" };

export async function execWithSecrets(context: Context): Promise<number> {
  const { terminal, args } = context;
  const flags = context.flags(execFlags);
  const [program = ""] = args;
  if (program === "") throw new UsageError("The command is empty. Give a program after --.");
  const purpose = flags.purpose ?? `run ${basename(program)}`;
  const { kept: env, removed } = withholdKeys(process.env);
  const withheld = removed.filter((name) => !flags.env.some(({ variable }) => variable === name)).sort();
  const leases: HeldLease[] = [];
  const stop = new AbortController();
  try {
    for (const { variable, name } of flags.env) {
      const { held, value } = await HeldLease.take(context, { name, purpose, seconds: flags.for });
      leases.push(held);
      env[variable] = value;
    }
    if (withheld.length > 0)
      terminal.note(`throttle: withheld ${withheld.join(", ")}, with which ${program} could take other leases.`);
    // With --json, stdout is for the one document, so the child's goes to stderr.
    const running = runChild(args, env, terminal.json ? 2 : 1, stop.signal);
    const following = Promise.all(leases.map((held) => follow(context, held, stop)));
    const child = await running;
    const cutShort = stop.signal.aborted;
    stop.abort();
    const ends = await following;
    if (child.kind === "not-started") return terminal.fail(child.problem, child.exitCode);
    const exitCode = cutShort ? LEASE_ENDED : child.exitCode;
    const ended = leases.map(({ lease: { id, secret, version } }, index) => ({
      id,
      secret,
      version,
      ended: ends[index]?.kind,
    }));
    if (terminal.json) terminal.print({ exitCode, leases: ended }, () => "");
    return exitCode;
  } finally {
    await Promise.all(leases.map((held) => held.release()));
  }
}

/** A value cannot be taken out of a running program, so when its lease ends, the program does. */
async function follow({ terminal, args }: Context, held: HeldLease, stop: AbortController): Promise<LeaseEnd> {
  const { secret } = held.lease;
  for (let told = false; ; ) {
    const state = await held.next(stop.signal);
    if (state.kind === "stopped") return state;
    if (state.kind !== "held") {
      terminal.note(
        `throttle: the lease of ${secret} ${ENDINGS[state.kind]}, so ${args[0]} is being stopped. The value works at its provider until it is rotated there.`,
      );
      stop.abort();
      return state;
    }
    if (state.outdated && !told)
      terminal.note(`throttle: ${secret} was rotated. ${args[0]} has the old value until you start it again.`);
    told ||= state.outdated;
  }
}

export async function keepSecretFile(context: Context): Promise<number> {
  const [name = "", typed = ""] = context.args;
  const path = resolve(typed);
  const { for: seconds, purpose = `keep ${path}`.slice(0, 200), renew, replace } = context.flags(fileFlags);
  const stop = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) process.on(signal, () => stop.abort());
  const { kind } = await keepFile(context, { name, path, purpose, seconds, renew, replace }, stop.signal);
  context.terminal.print({ name, path, ended: kind }, () => `Removed ${path}: the lease of ${name} ${ENDINGS[kind]}.`);
  return kind === "revoked" || (renew && kind === "expired") ? LEASE_ENDED : 0;
}
