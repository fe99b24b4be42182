import { overlap, relativeSpread } from "./estimates.ts";
import { distinct, drainReasons, lastRoundLoss, reasonsOf, TOKEN_TOLERANCE } from "./gates.ts";
import { loadName } from "./load-names.ts";
import type { Manifest, Slo } from "./manifest.ts";
import type { Best, Condition, RunReport } from "./run-report.ts";

/** Codes that mean a load was not really offered, so that its figures are not of that load. */
const NOT_OFFERED = ["rate-not-kept", "concurrency-not-reached"];

const WIDEST_MARGIN = 0.5;

/** The tested load with the most output a second, and so the lowest cost, among those that meet the SLO. */
export function bestOf(conditions: readonly Condition[], mode: RunReport["mode"], { traffic, slo }: Manifest): Best {
  const none = (code: string, message: string): Best => ({
    state: "none",
    conditionId: null,
    boundaryReached: false,
    reasons: [{ code, message }],
  });
  const allCached = conditions.flatMap(({ reasons }) => reasons).find(({ code }) => code === "all-cached");
  if (conditions.length === 0 || !conditions.every(({ valid }) => valid))
    return allCached
      ? none(allCached.code, allCached.message)
      : none("not-valid", "Not every load was measured validly");
  const clientBound = conditions.flatMap(({ reasons }) => reasons).find(({ code }) => code === "client-bound");
  if (clientBound) return none(clientBound.code, clientBound.message);

  const rate = (condition: Condition): number => condition.outputTokensPerSecond?.mean ?? 0;
  const offered = conditions.filter(({ reasons }) => !reasons.some(({ code }) => NOT_OFFERED.includes(code)));
  const inSlo = offered.filter(({ slo }) => slo !== "missed").sort((a, b) => rate(b) - rate(a));
  const winner = inSlo.find(({ slo }) => slo !== "unproven") ?? inSlo[0];
  if (winner === undefined) {
    return offered.length > 0
      ? none("slo-missed", "No tested load met the SLO. Try lower loads")
      : none("load-not-offered", "No load was offered as planned");
  }
  const swept = conditions.length > 1;
  const boundaryReached = swept && conditions.every(({ load }) => load.value <= winner.load.value);
  const drain = mode === "smoke" ? [] : drainReasons(winner);
  if (mode !== "benchmark") return { state: "descriptive", conditionId: winner.id, boundaryReached, reasons: drain };

  const rivals = inSlo.filter((each) => each !== winner && (rate(each) > rate(winner) || ties(each, winner)));
  const named = (some: Condition[]): string => some.map(({ load }) => loadName(load)).join(", ");
  const unproven = [winner, ...rivals].filter(({ slo }) => slo === "unproven");
  const tied = rivals.filter(({ slo }) => slo !== "unproven");
  const heldBack = conditions.filter(
    (each) => !offered.includes(each) && rate(each) > rate(winner) && !missedAnyway(each, slo),
  );
  const shortChanged = inSlo.filter(
    (each) =>
      each !== winner &&
      !rivals.includes(each) &&
      rate(each) * lastRoundLoss(each) >= (winner.outputTokensPerSecond?.low ?? Infinity),
  );
  const reasons = [
    ...distinct(offered.flatMap((each) => each.reasons)),
    ...drain,
    ...reasonsOf([
      [
        boundaryReached,
        "boundary-reached",
        "The highest tested load won, so a higher one may be cheaper still. Test further",
      ],
      [
        winner.load.kind !== "replay" && (winner.outputTokensPerSecond?.high ?? 0) > rate(winner) * (1 + WIDEST_MARGIN),
        "unsteady",
        "Its blocks disagree so much that its interval is wider than ±50%. Raise --blocks, or quieten the server",
      ],
      [
        heldBack.length > 0,
        "higher-load-not-offered",
        `The output was higher at ${named(heldBack)}, where the load was not offered as planned. Raise --open-loop-max-in-flight and --max-concurrency`,
      ],
      [
        shortChanged.length > 0,
        "last-round",
        `Blocks at ${named(shortChanged)} end on a round that is not full, which could explain the gap. Make --requests-per-block a multiple of each concurrency`,
      ],
      [
        tied.length > 0,
        "intervals-overlap",
        `Its throughput cannot be told from that of ${named(tied)}. Raise --blocks`,
      ],
      [
        unproven.length > 0,
        "slo-unproven",
        `The p95 of ${named(unproven)} is under the SLO, but its interval is not. Raise --blocks`,
      ],
      [
        relativeSpread(conditions.map(({ outputTokens, requests }) => outputTokens / requests.valid)) > TOKEN_TOLERANCE,
        "output-differs",
        "Answers differ in length by over 5% between loads. Pass --ignore-eos, or lower --max-tokens",
      ],
      [
        swept && !traffic.counterbalanced,
        "not-counterbalanced",
        "The loads ran one after another, so drift can pass for a difference",
      ],
    ]),
  ];
  return {
    state: reasons.length === 0 ? "supported" : "inconclusive",
    conditionId: winner.id,
    boundaryReached,
    reasons,
  };
}

/** Even without its arrivals' wait for a place in flight, it would have missed the SLO. */
function missedAnyway({ blockP95Ms: { e2e, ttft }, openLoop }: Condition, { e2eP95Ms, ttftP95Ms }: Slo): boolean {
  const lagMs = openLoop?.schedulerLagMs?.p95 ?? 0;
  return (e2e?.mean ?? 0) - lagMs > (e2eP95Ms ?? Infinity) || (ttft?.mean ?? 0) - lagMs > (ttftP95Ms ?? Infinity);
}

function ties({ outputTokensPerSecond: a }: Condition, { outputTokensPerSecond: b }: Condition): boolean {
  return a === null || b === null || overlap(a, b);
}
