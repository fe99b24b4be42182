import type { Run } from "../verdict/noise.ts";
import type { Check } from "./check.ts";
import { setupOf } from "./setup.ts";

export interface Placed extends Omit<Run, "value" | "variance"> {
  check: Check;
  setup: string;
}

/** Gives each check of one server, oldest first, its group and its launch. */
export function place(checks: readonly Check[], server: string): Placed[] {
  const byId = new Map<string, Placed>();
  const latest = new Map<string, Placed>();
  let before: Placed | undefined;
  // Metrics that could not be read are no sign of a change.
  let metrics = checks.find((check) => check.metrics)?.metrics;
  return checks.map((check, at) => {
    metrics = check.metrics ?? metrics;
    const [setup, name] = [setupOf({ ...check, metrics }), `${server} ${at}`];
    const [started, startedBefore] = [check, before?.check].map((each) => each?.metrics?.startedAt);
    const dated = started !== undefined && startedBefore !== undefined;
    const relaunched = check.restarted || (dated ? started !== startedBefore : setup !== before?.setup);
    const baseline = byId.get(check.judged?.baselineId ?? "");
    // A change that was found but never declared would pass for noise, and hide the next one.
    const joins = check.judged?.undeclaredChange ? undefined : baseline?.setup === setup ? baseline : latest.get(setup);
    before = {
      ...{ check, server, setup, group: joins?.group ?? name },
      launch: relaunched || before === undefined ? name : before.launch,
      atSeconds: Date.parse(check.createdAt) / 1000 - check.totals.seconds / 2,
    };
    byId.set(check.id, before);
    latest.set(setup, before);
    return before;
  });
}
