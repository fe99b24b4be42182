import { digestOf } from "../digest.ts";
import { endless } from "../endless.ts";
import type { Conversation, Draw, Workload } from "../workload.ts";
import { type Lengths, longestOutputOf } from "./lengths.ts";
import { TEXT_VERSION } from "./words.ts";

/** Passages whose keys start with different scopes have nothing in common. */
export function scopeOf(use: string, { seed, salt }: Draw): string {
  return `${use} ${seed} ${salt ?? "warm"}`;
}

/** A workload that follows from its settings alone. A warm-up is a conversation's first call, in other words. */
export function generatedWorkload(
  kind: string,
  settings: Lengths & Record<string, number>,
  conversationAt: (index: number, seed: number, scope: string) => Conversation,
): Workload {
  const [sha256 = "", warmupSha256 = ""] = ["measured", "warm-up"].map((use) =>
    digestOf([kind, use, TEXT_VERSION, settings]),
  );
  return {
    summary: { kind, sha256, size: null, settings, warmupSha256, warmupsDisjoint: true },
    longestOutput: longestOutputOf(settings),
    conversations: endless((index, draw) => conversationAt(index, draw.seed, scopeOf("measured", draw))),
    warmups: endless((index, draw) => conversationAt(index, draw.seed, scopeOf("warm-up", draw)).slice(0, 1)),
  };
}
