import { nowMs } from "../clock.ts";
import type { Schedule } from "../plan/schedule.ts";
import type { Conversation } from "../workload/workload.ts";
import { converse, type Stage } from "./user.ts";

/** Each user starts a new conversation as soon as its last one ends. */
export async function runClosedLoop(
  stage: Stage,
  conversations: Iterator<Conversation, never>,
  { count, windowMs }: Pick<Schedule, "count" | "windowMs">,
  users: number,
): Promise<void> {
  const untilMs = nowMs() + windowMs;
  let started = 0;
  const work = async (): Promise<void> => {
    while (started < count && !stage.guard.stopped && nowMs() < untilMs) {
      started++;
      await converse(stage, conversations.next().value, undefined, untilMs);
    }
  };
  await Promise.all(Array.from({ length: users }, work));
}
