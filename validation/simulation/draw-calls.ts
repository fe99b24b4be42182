import type { Random } from "../support/random.ts";
import { DOLLAR } from "./draw-budgets.ts";
import { type Call, isOpen, isUnknown, type Line, type Request } from "./model/call.ts";
import type { Model } from "./model/model.ts";
import { paceRoom } from "./model/verdict.ts";

export function drawRequest(random: Random, model: Model, nowMs: number): Request {
  const drawId = (): string => (random.percent(1) ? "missing" : random.pick(model.budgets).id);
  const [budget, also] = [drawId(), Array.from({ length: random.pick([0, 0, 0, 0, 1, 2]) }, drawId)];
  const billing = random.below(100);
  const request = { budget, also, metered: billing < 75, flatRate: billing >= 95, monitored: random.percent(10) };
  const worstCase = random.upTo(DOLLAR);
  const estimate = random.upTo((worstCase * 11n) / 10n);
  switch (random.weighted({ usual: 85, edge: 8, free: 2, unbounded: 3, unpriced: 2 })) {
    case "usual":
      return { ...request, demand: { worstCase, estimate } };
    case "edge": {
      // Random amounts would never meet a limit exactly, or pass it by one nanodollar.
      const edges = model.chain(request, nowMs).flatMap((standing) => {
        const { room, heldLive, expectedLive, terms } = standing;
        const pace = paceRoom(standing, nowMs) ?? 0n;
        return [room, room + (terms.hard ? heldLive : expectedLive), pace, pace - expectedLive];
      });
      const amount = (random.pick(edges.filter((edge) => edge > 0n)) ?? 0n) + random.upTo(1n);
      return { ...request, demand: { worstCase: amount, estimate: amount } };
    }
    case "free":
      return { ...request, demand: { worstCase: 0n, estimate: 0n } };
    case "unbounded":
      return { ...request, demand: { worstCase: undefined, estimate } };
    case "unpriced":
      return { ...request, demand: undefined };
  }
}

/** The calls that a commit ends, of which some may come twice. */
export function drawEnded(random: Random, model: Model, process: number, most: number): Call[] {
  const admitted = model.calls.filter(({ refusal }) => refusal === undefined);
  const own = admitted.filter((call) => call.owner === process && isOpen(call) && random.percent(80)).slice(0, most);
  // Any other call makes the ledger read first, so most commits have none.
  if (random.percent(65)) return own;
  const others = [admitted, admitted.filter(isUnknown), admitted.filter(isOpen), own].filter(
    ({ length }) => length > 0,
  );
  return [...own, ...others.flatMap((calls) => Array.from({ length: random.below(4) }, () => random.pick(calls)))];
}

export function drawEnding(random: Random, call: Call): { line: Line; kind: string } {
  const kind = random.weighted({ known: 65, unknown: 15, "not-run": 12, overrunning: 8 });
  const used = random.upTo(call.hold < DOLLAR ? call.hold : DOLLAR);
  const lines: Record<typeof kind, Line> = {
    known: { outcome: "completed", amount: used },
    unknown: { outcome: "cut", floor: random.upTo(used), stillHeld: random.pick([used, call.hold]) },
    "not-run": { outcome: "not-run", amount: 0n },
    overrunning: { outcome: "completed", amount: call.hold + 1n + random.upTo(DOLLAR) },
  };
  return { line: lines[kind], kind: isOpen(call) ? kind : isUnknown(call) ? "late" : "repeated" };
}
