import type { Transaction } from "@throttle/store";
import { AccessError } from "./access-error.ts";
import type { Actor } from "./actor.ts";
import { actorOf, type HolderRow, readHolders } from "./directory/holder.ts";
import { REJECTIONS } from "./directory/rejection.ts";
import { stateOf } from "./keys/key-rows.ts";
import type { AccessServices } from "./services.ts";

/** One transaction that changes keys, people or limits. */
export interface Change extends Transaction {
  services: AccessServices;
  /** As they are now, under the lock. */
  actor: Actor;
  nowMs: number;
  /** For the `changed` column of each row that a gateway must read again. */
  version: bigint;
}

const MOVE_HEAD = { sql: "UPDATE access_head SET version = version + 1 RETURNING version" };

/** The actor's key is read again, so that one which was just revoked or demoted cannot slip in a last change. */
export function change<Result>(
  services: AccessServices,
  asking: Actor,
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  return services.store.transaction(async (transaction) => {
    const [[head], [row]] = await transaction.read<[[{ version: bigint }], HolderRow[]]>(
      MOVE_HEAD,
      readHolders(asking.kind === "operator" ? [] : [asking.key]),
    );
    const nowMs = services.now();
    const state = row ? stateOf(row, nowMs) : asking.kind === "operator" ? "active" : "unknown";
    if (state !== "active") throw new AccessError("forbidden", REJECTIONS[state].message);
    return work({ ...transaction, services, actor: row ? actorOf(row) : asking, nowMs, version: head.version });
  });
}
