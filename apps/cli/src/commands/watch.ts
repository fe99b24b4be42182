import { type Tick, watchServer } from "@throttle/experiments";
import type { Context } from "../context/context.ts";
import { readWatch } from "../measuring/read-watch.ts";
import { CANCELLED, watching } from "../measuring/watch.ts";
import { watchDisplay } from "../terminal/watch-display.ts";

export function watch(context: Context): Promise<number> {
  const { terminal } = context;
  const request = readWatch(context);
  return watching(context, async ({ signal }) => {
    const display = watchDisplay(terminal, request.intervalSeconds);
    let last: Tick | undefined;
    for await (const tick of watchServer({ ...request, signal: AbortSignal.any([signal, display.closed]) })) {
      if (tick.kind === "failed") {
        display.end();
        return terminal.fail(tick.problem, 1);
      }
      display.show(tick);
      last = tick;
    }
    display.end(last);
    if (!last) return terminal.fail("Cancelled before the server answered.", CANCELLED);
    // A script that asked for some scrapes must not take an outage for a result.
    return last.problem !== undefined && !signal.aborted ? terminal.fail(last.problem, 1) : 0;
  });
}
